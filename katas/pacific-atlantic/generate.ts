import type { GenerateArgs } from "@judge";

/** `size` is about the number of cells. The worst shape is a level basin inside a high rim. */
export function generate({ random, size, shape }: GenerateArgs): { heights: number[][] } {
  const side = Math.ceil(Math.sqrt(size));
  const [rows, columns] = random.ints(2, size <= 100 ? Math.ceil(side / 2) : side, side);
  function heightAt(row: number, column: number): number {
    const inland = Math.min(row, column, rows - 1 - row, columns - 1 - column);
    if (shape === "worst") return inland === 0 ? 100_000 : 7;
    if (shape === "terraces") return Math.floor(inland / 3) + random.int(0, 1);
    return random.int(0, size <= 100 ? 3 : 100_000);
  }
  const heights = Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, column) => heightAt(row, column)),
  );
  return { heights };
}
