/** Judging the programs in fixtures/programs on the tiny kata `add`. */
import { join } from "node:path";
import { type CallOptions, Desk, FIXTURES, TINY_KATAS } from "./harness.ts";

export function program(name: string) {
  return join(FIXTURES, "programs", name);
}

export function tinyDesk() {
  return new Desk({ katas: TINY_KATAS });
}

/** The JSON report for one of those programs. */
export async function judged(name: string, flags: string[] = [], options?: CallOptions) {
  using desk = tinyDesk();
  return await desk.json(["add", program(name), ...flags], options);
}

/** Only the case `1 2`. */
export const ONE_CASE = ["--case", "sample/1"];

/** The files of a three-part kata called `own` in the collection `katas`, with `changes`. */
export function ownKata(changes: Record<string, string | Uint8Array> = {}, name = "own") {
  const files = {
    "README.md": "# Own\n",
    "solution.pl": 'my ($x, $y) = split " ", <STDIN>; say $x + $y;',
    "fixtures/1.in": "1 2\n",
    "fixtures/1.out": "3\n",
    ...changes,
  };
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [`katas/${name}/${path}`, text]),
  );
}

export function isAlive(pid: number) {
  try {
    return !/\) Z /.test(Deno.readTextFileSync(`/proc/${pid}/stat`));
  } catch {
    return false;
  }
}

/** The names of a report's cases. */
export const names = ({ cases }) => cases.map(({ name }) => name);
