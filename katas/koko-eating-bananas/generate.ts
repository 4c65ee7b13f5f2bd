import type { GenerateArgs } from "@judge";

/** `size` is the number of piles. The worst shape has little time, so the speed is high. */
export function generate({ random, size, shape }: GenerateArgs): { piles: number[]; h: number } {
  const isSmall = size <= 10;
  const longest = shape === "worst" ? 2 * size : isSmall ? 6 * size : 10 ** 9;
  return { piles: random.ints(size, 1, isSmall ? 15 : 10 ** 9), h: random.int(size, longest) };
}
