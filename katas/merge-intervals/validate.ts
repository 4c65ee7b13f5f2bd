import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 100_000);
  for (let watch = 0; watch < n; watch++) {
    read.endLine();
    const start = read.int("START", 0, 1e9 - 1);
    read.int("END", start + 1, 1e9);
  }
  read.end();
}
