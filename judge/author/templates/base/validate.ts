import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 1000);
  read.endLine();
  read.ints("a number", n, -1_000_000, 1_000_000);
  read.end();
}
