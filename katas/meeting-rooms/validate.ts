import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 200_000);
  for (let meeting = 0; meeting < n; meeting++) {
    read.endLine();
    const start = read.int("START", 0, 1e9 - 1);
    read.int("END", start + 1, 1e9);
  }
  read.end();
}
