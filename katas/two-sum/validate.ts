import { ensure, Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 2, 200_000);
  const target = read.int("TARGET", -2e9, 2e9);
  read.endLine();
  const numbers = read.ints("a number", n, -1e9, 1e9);
  read.end();

  const timesSeen = new Map<number, number>();
  let pairs = 0;
  for (const number of numbers) {
    pairs += timesSeen.get(target - number) ?? 0;
    timesSeen.set(number, (timesSeen.get(number) ?? 0) + 1);
  }
  ensure(pairs === 1, `exactly one pair must add up to TARGET, not ${pairs}`);
}
