import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 400_000);
  read.endLine();
  read.ints("a reading", n, -1e6, 1e6);
  read.end();
}
