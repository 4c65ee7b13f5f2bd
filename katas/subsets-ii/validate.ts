import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ nums: number[] }>): void {
  const runs = [...Map.groupBy(values!.nums, (value) => value).values()];
  const count = runs.reduce((product, run) => product * (run.length + 1), 1);
  ensure(count <= 2500, `there are ${count} different subsets, more than 2500`);
}
