import type { GenerateArgs } from "@judge";

/** `size` is about the number of cells. The worst shape is one corridor with a single way out. */
export function generate({ random, size, shape }: GenerateArgs): { board: string[][] } {
  const side = Math.ceil(Math.sqrt(size));
  const [rows, columns] = random.ints(2, size <= 100 ? Math.ceil(side * 0.7) : side, side);
  function isOpen(row: number, column: number): boolean {
    const isBorder = row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
    if (shape !== "worst") return random.chance(isBorder ? 0.25 : 0.55);
    if (isBorder) return row === 0 && column === 1;
    return row % 2 === 1 || column === (row % 4 === 0 ? 1 : columns - 2);
  }
  const board = Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, column) => isOpen(row, column) ? "O" : "X"),
  );
  return { board };
}
