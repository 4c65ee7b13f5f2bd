import type { GenerateArgs } from "@judge";

/** `size` is the count of numbers, most of them 1 or -1 in a long list. The worst shape has no 0. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  const nums = Array.from({ length: Math.max(2, size) }, () => random.pick([1, -1]));
  const anywhere = (): number => random.int(0, nums.length - 1);
  for (let factor = 0; factor < 6; factor++) {
    nums[anywhere()] = random.pick([1, -1]) * random.int(2, size > 12 ? 30 : 5);
  }
  while (shape !== "worst" && random.chance(0.35)) nums[anywhere()] = 0;
  return { nums };
}
