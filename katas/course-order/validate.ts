import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 50_000);
  const m = read.int("M", 0, 100_000);
  const seen = new Set<number>();
  for (let rule = 0; rule < m; rule++) {
    read.endLine();
    const [before, after] = read.ints("a course", 2, 1, n);
    if (before === after) read.reject("a rule must name two different courses");
    if (seen.has(before * n + after)) read.reject(`the rule ${before} ${after} is given twice`);
    seen.add(before * n + after);
  }
  read.end();
}
