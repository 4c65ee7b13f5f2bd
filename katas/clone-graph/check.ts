import type { CheckArgs, CheckResult } from "@judge";

/** A node's neighbours may be in any order. */
export function check({ answer, result }: CheckArgs<unknown, number[][]>): CheckResult {
  const [wanted, got] = [answer!, result!].map((rows) =>
    rows.map((row) => `[${row.toSorted((a, b) => a - b).join(", ")}]`)
  );
  if (got.length !== wanted.length) {
    return `the number of nodes in the copy is ${got.length}, not ${wanted.length}`;
  }
  const at = wanted.findIndex((row, at) => row !== got[at]);
  return at < 0 || `the neighbours of node ${at + 1} are ${got[at]}, not ${wanted[at]}`;
}
