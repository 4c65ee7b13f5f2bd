import type { GenerateArgs } from "@judge";

/** `size` is the length. In the worst shape the values seldom repeat, so little can be skipped. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  const reaches: Record<string, number> = {
    zeros: 0,
    narrow: 20,
    worst: Math.min(100_000, size * size),
  };
  const reach = reaches[shape] ?? 2 + Math.floor(size / 4);
  return { nums: random.ints(Math.max(3, size), 0, 2 * reach).map((each) => each - reach) };
}
