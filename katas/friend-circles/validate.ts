import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 2, 150_000);
  const m = read.int("M", 1, 150_000);
  for (let friendship = 0; friendship < m; friendship++) {
    read.endLine();
    if (read.int("A", 1, n) === read.int("B", 1, n)) read.reject("A and B must differ");
  }
  read.end();
}
