import { Reader, type ValidateArgs } from "@judge";

export function validate({ input, group }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", group === "customary" ? 0 : 1, 200_000);
  read.endLine();
  read.ints("a value", n, -1e9, 1e9);
  read.end();
}
