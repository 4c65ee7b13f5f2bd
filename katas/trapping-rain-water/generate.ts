import type { GenerateArgs } from "@judge";

/** `size` is the number of bars. The worst shape is one basin, as deep as 32 bits allow. */
export function generate({ random, size, shape }: GenerateArgs): { height: number[] } {
  const highest = size <= 100 ? size + 2 : Math.min(100_000, Math.floor(2e9 / size));
  if (shape !== "worst") return { height: random.ints(size, 0, highest) };
  const height = random.ints(size, 0, Math.ceil(highest / 100));
  height[0] = height[size - 1] = highest;
  return { height };
}
