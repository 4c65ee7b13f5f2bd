import { type GenerateArgs, lines, type Random } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const board = shape === "worst" ? lateDeadEnd(random, size) : randomLawn(random, size);
  return lines(size, ...board.map((row) => row.join("")));
}

/** No seating exists, but only the last two rows show it: their only seats share a diagonal. */
function lateDeadEnd(random: Random, n: number): string[][] {
  const board = Array.from({ length: n }, () => new Array<string>(n).fill("."));
  const column = random.int(0, Math.max(0, n - 2));
  for (const [step, row] of board.slice(-2).entries()) row.fill("#")[column + step] = ".";
  return board;
}

function randomLawn(random: Random, n: number): string[][] {
  const bedShare = random.pick([0, 0.1, 0.2, 0.4]);
  const board = Array.from(
    { length: n },
    () => Array.from({ length: n }, (): string => random.chance(bedShare) ? "#" : "."),
  );
  const queens: number[][] = [];
  for (let tries = random.int(0, Math.ceil(n / 4)); tries > 0; tries--) {
    const [row, column] = random.ints(2, 0, n - 1);
    const isSeen = queens.some(([otherRow, otherColumn]) =>
      otherRow === row || otherColumn === column ||
      Math.abs(otherRow - row) === Math.abs(otherColumn - column)
    );
    if (isSeen) continue;
    queens.push([row, column]);
    board[row][column] = "Q";
  }
  return board;
}
