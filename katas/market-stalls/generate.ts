import type { GenerateArgs } from "@judge";

/** `size` is the grid's side. In the worst shape rents are close, so no stall is a plain choice. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { rents: number[][]; refund: number } {
  const isSmall = size <= 4;
  const top = isSmall ? 9 : 10000;
  const least = shape === "worst" ? Math.floor(0.6 * top) : 0;
  const rows = isSmall ? random.int(1, size) : size;
  return {
    rents: Array.from({ length: rows }, () => random.ints(size, least, top)),
    refund: random.int(Math.ceil(top / 5), Math.ceil(top / 2)),
  };
}
