import type { GenerateArgs } from "@judge";

/**
 * `size` is the length. The target is in the list in the shape "present", and last in the worst.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { nums: number[]; target: number } {
  const reach = size <= 12 ? size : 10 ** 4;
  const sorted = random.distinctInts(size, -reach, reach).sort((a, b) => a - b);
  const moved = random.int(0, size - 1);
  const nums = [...sorted.slice(moved), ...sorted.slice(0, moved)];
  if (shape === "worst") return { nums, target: nums.at(-1)! };
  return { nums, target: shape === "present" ? random.pick(nums) : random.int(-reach, reach) };
}
