import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 100_000);
  for (let tree = 0; tree < n; tree++) {
    read.endLine();
    read.ints("a coordinate", 2, -1e7, 1e7);
  }
  read.end();
}
