import type { GenerateArgs } from "@judge";

const [WALL, GATE, EMPTY] = [-1, 0, 2 ** 31 - 1];

/** `size` is about the number of cells. The worst shape has no walls, and gates everywhere. */
export function generate({ random, size, shape }: GenerateArgs): { rooms: number[][] } {
  const side = Math.ceil(Math.sqrt(size));
  const [rows, columns] = random.ints(2, size <= 100 ? Math.ceil(side / 2) : side, side);
  function cellAt(row: number, column: number): number {
    if (shape === "worst") return random.chance(0.2) ? GATE : EMPTY;
    if (shape === "corridor") {
      if (row === 0 && column === 0) return GATE;
      return row % 2 === 0 || column === (row % 4 === 1 ? columns - 1 : 0) ? EMPTY : WALL;
    }
    return random.chance(0.3) ? WALL : random.chance(0.6 / side) ? GATE : EMPTY;
  }
  const rooms = Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, column) => cellAt(row, column)),
  );
  return { rooms };
}
