import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 200_000);
  const q = read.int("Q", 1, 200_000);
  read.endLine();
  read.ints("a change", n, -1e9, 1e9);
  for (let range = 0; range < q; range++) {
    read.endLine();
    const first = read.int("FIRST", 0, n - 1);
    read.int("LAST", first, n - 1);
  }
  read.end();
}
