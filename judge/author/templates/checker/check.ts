import { type CheckArgs, type CheckResult, Reader } from "@judge";

export function check({ input, expected, actual }: CheckArgs): CheckResult {
  const numbers = input.trim().split(/\s+/).slice(1).map(Number);
  const read = new Reader(actual, { anyLayout: true });
  const chosen = numbers[read.int("the position", 1, numbers.length) - 1];
  read.end();
  const largest = numbers[Number(expected) - 1];
  return chosen === largest || `that position holds ${chosen}, and the largest is ${largest}`;
}
