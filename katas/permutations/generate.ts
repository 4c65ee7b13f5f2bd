import type { GenerateArgs } from "@judge";

/** `size` is the number of numbers. Only that decides the work, so the worst shape is like any other. */
export function generate({ random, size }: GenerateArgs): { nums: number[] } {
  const reach = Math.min(10, 2 * size);
  return { nums: random.distinctInts(size, -reach, reach) };
}
