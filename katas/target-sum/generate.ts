import type { GenerateArgs } from "@judge";

/**
 * `size` is the count of numbers. In the worst shape they add up to 1000, and the target is small.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { nums: number[]; target: number } {
  // Past 30 numbers, only large ones spread the sums enough for the answer to fit.
  if (shape === "worst" || size > 30) {
    const cuts = [0, ...random.distinctInts(size - 1, 1, 999).sort((a, b) => a - b), 1000];
    return { nums: cuts.slice(1).map((cut, at) => cut - cuts[at]), target: 2 * random.int(-5, 5) };
  }
  const nums = random.ints(size, 0, size <= 10 ? 4 : Math.floor(1000 / size));
  const reachable = nums.reduce((sum, number) => sum + random.pick([number, -number]), 0);
  return { nums, target: size <= 10 && random.chance(0.3) ? random.int(-9, 9) : reachable };
}
