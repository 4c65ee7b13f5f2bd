import { ensure, Reader, type ScoreArgs } from "@judge";

export function score({ input, answer }: ScoreArgs): number {
  const numbers = input.trim().split(/\s+/).slice(1).map(Number);
  const read = new Reader(answer, { anyLayout: true });
  const positions = read.ints("a position", numbers.length, 1, numbers.length);
  read.end();
  ensure(new Set(positions).size === positions.length, "a position is used twice");
  const ordered = positions.map((position) => numbers[position - 1]);
  return ordered.slice(1).reduce((sum, number, at) => sum + Math.abs(number - ordered[at]), 0);
}
