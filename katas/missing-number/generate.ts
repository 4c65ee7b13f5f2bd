import type { GenerateArgs } from "@judge";

/** `size` is the length. In the worst shape the largest number is missing. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  return { nums: random.distinctInts(size, 0, shape === "worst" ? size - 1 : size) };
}
