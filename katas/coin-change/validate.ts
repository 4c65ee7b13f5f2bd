import { ensure, Reader, type ValidateArgs } from "@judge";

export function validate({ input, group }: ValidateArgs): void {
  const isCustomary = group === "customary";
  const read = new Reader(input);
  const n = read.int("N", 1, 50);
  read.int("AMOUNT", 0, 100_000);
  read.endLine();
  const coins = read.ints("a value", n, 1, isCustomary ? 2 ** 31 - 1 : 10_000);
  ensure(isCustomary || new Set(coins).size === n, "no two values may be equal");
  read.end();
}
