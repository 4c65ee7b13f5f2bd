import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 200_000);
  read.endLine();
  read.ints("a height", n, 0, 1e9);
  read.end();
}
