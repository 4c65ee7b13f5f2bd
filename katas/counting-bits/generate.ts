import type { GenerateArgs } from "@judge";

/** `size` bounds `n`, and is `n` in the worst shape. */
export function generate({ random, size, shape }: GenerateArgs): { n: number } {
  return { n: shape === "worst" ? size : random.int(Math.floor(size / 2), size) };
}
