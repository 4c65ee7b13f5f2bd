import type { GenerateArgs } from "@judge";

/** `size` is the number of days. In the worst shape the price drifts up, so most trades gain. */
export function generate({ random, size, shape }: GenerateArgs): { prices: number[] } {
  if (shape !== "worst") return { prices: random.ints(size, 0, size <= 12 ? 9 : 1000) };
  return {
    prices: random.ints(size, 0, 5).map((noise, day) => Math.floor(996 * day / size) + noise),
  };
}
