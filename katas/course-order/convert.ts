/** `findOrder` counts courses from 0, names the later course first, and returns `[]` for no order. */
import type { ConvertArgs } from "@judge";

type Args = [courses: number, pairs: number[][]];

export function toCall({ args: [n, rules] }: ConvertArgs<Args>): Args {
  return [n, rules.map((rule) => rule.toReversed().map((course) => course - 1))];
}

export function fromCall({ args: [n, prerequisites] }: ConvertArgs<Args>): Args {
  return [n, prerequisites.map((pair) => pair.toReversed().map((course) => course + 1))];
}

export function toResult({ result }: ConvertArgs<Args, number[]>): number[] {
  return result[0] === -1 ? [] : result.map((course) => course - 1);
}

export function fromResult({ args: [n], result }: ConvertArgs<Args, number[]>): number[] {
  // A course below 0 must not turn into the -1 that stands for no order.
  return result.length === 0 ? [-1] : result.map((course) => course < 0 ? n + 1 : course + 1);
}
