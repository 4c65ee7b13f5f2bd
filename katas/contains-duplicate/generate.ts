import type { GenerateArgs } from "@judge";

/** `size` is the count of numbers. In the worst shape they are all different. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  const reach = size > 100 ? 10 ** 9 : size;
  const nums = random.distinctInts(size, -reach, reach);
  if (shape === "late-repeat") nums[size - 1] = nums[Math.max(0, size - 2)];
  else if (shape !== "worst" && random.chance(0.5)) {
    nums[random.int(0, size - 1)] = random.pick(nums);
  }
  return { nums };
}
