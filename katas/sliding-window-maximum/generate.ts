import type { GenerateArgs } from "@judge";

/**
 * `size` is the length. In the worst shape the numbers fall, and the window is half of the list.
 */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[]; k: number } {
  const reach = size <= 14 ? 4 : 10 ** 4;
  const nums = random.ints(size, -reach, reach);
  if (shape === "worst") return { nums: nums.sort((a, b) => b - a), k: Math.ceil(size / 2) };
  return { nums, k: random.int(1, Math.ceil(Math.sqrt(size))) };
}
