/** For programs that mark the line at fault with `HERE`. */
import { Desk } from "./harness.ts";

export const CHECKED = { env: { JUDGE_CHECKING: "on" } };

/** A desk with the problem `./sum`, and `source` in `file`. */
export function deskWith(file: string, source: string) {
  const desk = new Desk();
  desk.write({ "sum/1.in": "3\n1 2 3\n", "sum/1.out": "6\n", [file]: source });
  return desk;
}

export const lineOf = (source: string, mark = "HERE") =>
  source.split("\n").findIndex((line) => line.includes(mark)) + 1;
