import type { GenerateArgs } from "@judge";

/**
 * `size` is the longer side. In the worst shape every step right or down rises. In the shape
 * "snake" one path covers the grid.
 */
export function generate({ random, size, shape }: GenerateArgs): { matrix: number[][] } {
  const square = (valueAt: (row: number, column: number) => number): number[][] =>
    Array.from(
      { length: size },
      (_, row) => Array.from({ length: size }, (_, column) => valueAt(row, column)),
    );
  if (shape === "worst") return { matrix: square((row, column) => row + column) };
  if (shape === "snake") {
    return { matrix: square((row, column) => row * size + (row % 2 ? size - 1 - column : column)) };
  }
  const [rows, columns] = random.shuffle([
    size,
    size < 200 ? random.int(Math.ceil(size / 2), size) : size,
  ]);
  const largest = size <= 5 ? 9 : 2 ** 31 - 1;
  return { matrix: Array.from({ length: rows }, () => random.ints(columns, 0, largest)) };
}
