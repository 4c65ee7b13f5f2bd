import type { GenerateArgs } from "@judge";

/** `size` is the number of points. The worst shape lists them farthest first, and asks for half. */
export function generate({ random, size, shape }: GenerateArgs): { points: number[][]; k: number } {
  const reach = size <= 100 ? 2 + Math.floor(size / 4) : 10_000;
  const square = ([x, y]: number[]): number => x * x + y * y;
  const points = Array.from({ length: size }, () => random.ints(2, -reach, reach))
    .sort((a, b) => square(a) - square(b));
  let k = shape === "worst" ? Math.ceil(size / 2) : random.int(1, size);
  while (k < size && square(points[k]) === square(points[k - 1])) k++;
  return { points: shape === "worst" ? points.reverse() : random.shuffle(points), k };
}
