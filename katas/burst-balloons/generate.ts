import type { GenerateArgs } from "@judge";

/** `size` is the number of balloons. The worst shape has large numbers, and no zeros to drop. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  if (shape === "worst") return { nums: random.ints(size, 50, 100) };
  return { nums: random.ints(size, 0, size <= 7 ? 6 : 100) };
}
