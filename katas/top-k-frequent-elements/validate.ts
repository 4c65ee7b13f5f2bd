import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ nums: number[]; k: number }>): void {
  const { nums, k } = values!;
  const counts = [...Map.groupBy(nums, (number) => number).values()]
    .map(({ length }) => length).sort((a, b) => b - a);
  ensure(k <= counts.length, "nums must have at least k different values");
  ensure(counts[k - 1] !== counts[k], "the answer must be unique, with no tie for the last place");
}
