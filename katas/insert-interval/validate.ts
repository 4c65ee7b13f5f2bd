import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: Required<ValidateArgs<{ intervals: number[][] }>>): void {
  ensure(
    values.intervals.every(([start], i, intervals) => i === 0 || intervals[i - 1][1] < start),
    "each interval must start after the one before it ends",
  );
}
