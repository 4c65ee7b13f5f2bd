import { ensure, Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 399_999);
  read.endLine();
  const numbers = read.ints("a number", n, -1e9, 1e9);
  read.end();

  const timesSeen = new Map<number, number>();
  for (const number of numbers) timesSeen.set(number, (timesSeen.get(number) ?? 0) + 1);
  let lone = 0;
  for (const [number, times] of timesSeen) {
    ensure(times <= 2, `${number} must appear at most twice, not ${times} times`);
    if (times === 1) lone++;
  }
  ensure(lone === 1, `exactly one number must appear once, not ${lone}`);
}
