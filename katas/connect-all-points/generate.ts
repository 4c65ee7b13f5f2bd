import type { GenerateArgs } from "@judge";

/** `size` is the number of points. The worst shape spreads them over the whole plane. */
export function generate({ random, size, shape }: GenerateArgs): { points: number[][] } {
  const reach = shape === "worst" ? 10 ** 6 : size;
  const side = 2 * reach + 1;
  const cells = random.distinctInts(size, 0, side * side - 1);
  return { points: cells.map((cell) => [cell % side - reach, Math.floor(cell / side) - reach]) };
}
