import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: Required<ValidateArgs<{ nums: number[] }>>): void {
  const sorted = Int32Array.from(values.nums).sort();
  const repeated = new Set(sorted.filter((value, i) => value === sorted[i + 1]));
  ensure(repeated.size === 1, "exactly one value must occur more than once");
}
