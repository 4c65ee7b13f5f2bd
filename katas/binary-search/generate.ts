import type { GenerateArgs } from "@judge";

/**
 * `size` is the length. The target is in the list in the shape "present", and last in the worst.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { nums: number[]; target: number } {
  const reach = size <= 12 ? size : 9999;
  const nums = random.distinctInts(size, -reach, reach).sort((a, b) => a - b);
  if (shape === "worst") return { nums, target: nums.at(-1)! };
  return { nums, target: shape === "present" ? random.pick(nums) : random.int(-reach, reach) };
}
