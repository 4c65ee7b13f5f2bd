import type { GenerateArgs } from "@judge";

/**
 * `size` is the length. In the worst shape all numbers are even and half their total is odd, so a
 * search fails only when it has tried everything. `near-miss` fails with no common divisor.
 */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  if (shape === "near-miss") {
    return { nums: Array<number>(size).fill(100).with(-1, 99).with(0, 97) };
  }
  const largest = Math.min(100, 2 * size + 2);
  if (shape === "worst") {
    const halves = withParity(random.ints(size, 1, largest / 2), 1);
    return { nums: halves.map((half) => 2 * half) };
  }
  const nums = random.ints(size, 1, largest);
  return { nums: size <= 20 && random.chance(0.2) ? nums : withParity(nums, 0) };
}

/** Changes the first number by one if the total does not leave `remainder` when halved. */
function withParity(nums: number[], remainder: number): number[] {
  if (nums.reduce((sum, value) => sum + value) % 2 === remainder) return nums;
  return nums.with(0, nums[0] === 1 ? 2 : nums[0] - 1);
}
