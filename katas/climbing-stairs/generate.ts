import type { GenerateArgs } from "@judge";

/** `size` is the most steps. The worst shape has that many. */
export function generate({ random, size, shape }: GenerateArgs): { n: number } {
  return { n: shape === "worst" ? size : random.int(Math.ceil(size / 2), size) };
}
