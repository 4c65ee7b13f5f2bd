import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 2, 50_000);
  const m = read.int("M", 0, 100_000);
  for (let ferry = 0; ferry < m; ferry++) {
    read.endLine();
    if (read.int("FROM", 1, n) === read.int("TO", 1, n)) read.reject("FROM and TO must differ");
    read.int("FARE", 1, 1e9);
  }
  read.end();
}
