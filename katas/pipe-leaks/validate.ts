import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const length = read.int("L", 1, 1e9);
  const count = read.int("K", 1, Math.min(100, length));
  read.endLine();
  for (let i = 0, leak = 0; i < count; i++) leak = read.int("the next leak", leak + 1, length);
  read.end();
}
