import type { GenerateArgs } from "@judge";

/**
 * `size` is about the number of digits. They come from a solved board, and one is often copied to
 * another cell. The worst shape is valid, so that no check can stop early.
 */
export function generate({ random, size, shape }: GenerateArgs): { board: string[][] } {
  const digits = random.shuffle([..."123456789"]);
  const lines = (): number[] =>
    random.shuffle([0, 3, 6]).flatMap((band) => random.shuffle([band, band + 1, band + 2]));
  const [rows, columns] = [lines(), lines()];
  const shown = random.distinctInts(size, 0, 80);
  const board = rows.map((row) =>
    columns.map((column) =>
      shown.includes(9 * row + column) ? digits[(3 * row + Math.floor(row / 3) + column) % 9] : "."
    )
  );
  if (shape === "clash" || (shape !== "worst" && random.chance(0.7))) {
    const digit = random.pick(board.flat().filter((cell) => cell !== "."));
    board[random.int(0, 8)][random.int(0, 8)] = digit;
  }
  return { board };
}
