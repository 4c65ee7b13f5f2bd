import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 100_000);
  read.int("DAYS", 1, n);
  read.endLine();
  read.ints("a weight", n, 1, 1e9);
  read.end();
}
