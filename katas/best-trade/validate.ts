import { Reader, type ValidateArgs } from "@judge";

export function validate({ input, group }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 300_000);
  read.endLine();
  read.ints("a price", n, group === "customary" ? 0 : 1, 1e9);
  read.end();
}
