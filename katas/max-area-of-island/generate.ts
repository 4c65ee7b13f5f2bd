import type { GenerateArgs } from "@judge";

/** `size` is about the number of cells. In the worst shape all are land. */
export function generate({ random, size, shape }: GenerateArgs): { grid: number[][] } {
  const side = Math.ceil(Math.sqrt(size));
  const [rows, columns] = random.ints(2, size <= 100 ? Math.ceil(side / 2) : side, side);
  const land = shape === "worst" ? 1 : random.int(40, 65) / 100;
  const row = (): number[] => Array.from({ length: columns }, () => Number(random.chance(land)));
  return { grid: Array.from({ length: rows }, row) };
}
