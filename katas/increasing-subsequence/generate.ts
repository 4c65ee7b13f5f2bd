import type { GenerateArgs } from "@judge";

/** `size` is the length. The worst shape rises with some noise, so the answer is long. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  const largest = size <= 20 ? Math.ceil(size / 2) : Math.min(10_000, 4 * size);
  if (shape === "rising") {
    return { nums: Array.from({ length: size }, (_, i) => Math.min(10_000, i - largest)) };
  }
  const nums = random.ints(size, -largest, largest);
  if (shape !== "worst") return { nums };
  const rising = nums.toSorted((a, b) => a - b);
  return { nums: rising.map((value, i) => random.chance(0.1) ? nums[i] : value) };
}
