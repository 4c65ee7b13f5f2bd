import type { GenerateArgs } from "@judge";

/** `size` is about the number of cells. In the worst shape the oranges form one winding row. */
export function generate({ random, size, shape }: GenerateArgs): { grid: number[][] } {
  const side = Math.ceil(Math.sqrt(size));
  const [rows, columns] = random.ints(2, size < 100 ? Math.ceil(side / 2) : side, side);
  const emptyShare = shape === "full" ? 0 : random.pick([0.1, 0.35]);
  function cellAt(row: number, column: number): number {
    if (shape === "worst") {
      return Number(row % 2 === 0 || column === (row % 4 === 1 ? columns - 1 : 0));
    }
    return random.chance(emptyShare) ? 0 : random.chance(Math.min(0.4, 4 / size)) ? 2 : 1;
  }
  const grid = Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, column) => cellAt(row, column)),
  );
  if (shape === "worst") grid[0][0] = 2;
  return { grid };
}
