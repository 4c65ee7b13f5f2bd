import type { GenerateArgs } from "@judge";

/** `size` is the number of houses. In the worst shape all are rich, and the two ends richest. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  if (shape === "empty") return { nums: Array(size).fill(0) };
  const richest = size === 100 ? 1000 : 4 * size;
  if (shape !== "worst") return { nums: random.ints(size, 0, richest) };
  const nums = random.ints(size, richest - 3, richest - 1);
  return { nums: nums.with(0, richest).with(-1, richest) };
}
