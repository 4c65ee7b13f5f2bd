import type { GenerateArgs } from "@judge";

/** `size` is `n`, so the worst shape is like any other. */
export function generate({ size }: GenerateArgs): { n: number } {
  return { n: size };
}
