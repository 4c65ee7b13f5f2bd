import type { GenerateArgs, Random } from "@judge";

/** `size` is about the number of cells. In the worst shape every path matches but for its end. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { board: string[][]; word: string } {
  const side = Math.ceil(Math.sqrt(size));
  const [rows, columns] = random.ints(2, size < 30 ? Math.ceil(side * 0.6) : side, side);
  const letters = shape === "worst" ? "a" : "abC";
  const board = Array.from({ length: rows }, () => [...random.word(columns, letters)]);
  if (shape === "worst") return { board, word: `${"a".repeat(Math.min(10, size))}b` };
  const word = walk(random, { board, length: size < 30 ? random.int(1, Math.min(size, 15)) : 15 });
  if (shape === "changed" || shape !== "hidden" && random.chance(0.6)) {
    const at = random.int(0, word.length - 1);
    word[at] = random.pick(letters.replace(word[at], ""));
  }
  return { board, word: word.join("") };
}

/** The letters along a random path, which is shorter than `length` if it gets stuck. */
function walk(random: Random, { board, length }: { board: string[][]; length: number }): string[] {
  const free = board.map((cells) => [...cells]);
  const word: string[] = [];
  let choices = [[random.int(0, board.length - 1), random.int(0, board[0].length - 1)]];
  while (word.length < length && choices.length > 0) {
    const [row, column] = random.pick(choices);
    word.push(free[row][column]);
    free[row][column] = "";
    choices = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]]
      .filter(([r, c]) => free[r]?.[c]);
  }
  return word;
}
