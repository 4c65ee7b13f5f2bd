import type { GenerateArgs } from "@judge";

/** `size` is the count of numbers. In the worst shape all are positive, so no start can be dropped. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  const reach = size > 100 ? 10_000 : 9;
  if (shape === "worst") return { nums: random.ints(size, reach - 5, reach) };
  return { nums: random.ints(size, -reach, size < 100 && random.chance(0.2) ? 0 : reach) };
}
