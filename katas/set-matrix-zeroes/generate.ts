import type { GenerateArgs } from "@judge";

/** `size` is the number of rows. In the worst shape half of the rows and columns meet in zeros. */
export function generate({ random, size, shape }: GenerateArgs): { matrix: number[][] } {
  const widest = Math.min(200, Math.max(size, 3), Math.floor(100_000 / size));
  const columns = shape === "worst" ? widest : random.int(1, widest);
  const isZero = (row: number, column: number): boolean =>
    shape === "worst" ? row % 4 > 0 && column % 2 > 0 : random.chance(1 / (size + columns));
  const most = 10 < size && size <= 200 ? 2 ** 31 - 1 : 9;
  const rowAt = (row: number): number[] =>
    random.ints(columns, -most, most).map((value, column) => isZero(row, column) ? 0 : value || 1);
  return { matrix: Array.from({ length: size }, (_, row) => rowAt(row)) };
}
