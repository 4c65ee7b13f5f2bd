import type { GenerateArgs } from "@judge";

/** `size` is the number of houses. In the worst shape all are rich, so many hauls nearly tie. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  if (shape === "empty") return { nums: Array(size).fill(0) };
  const richest = 4 * size;
  return { nums: random.ints(size, shape === "worst" ? richest - 1 : 0, richest) };
}
