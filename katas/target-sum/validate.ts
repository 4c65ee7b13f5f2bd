import { ensure, type ValidateArgs } from "@judge";
import { findTargetSumWays } from "./solution.ts";

export function validate({ values }: ValidateArgs<{ nums: number[]; target: number }>): void {
  const { nums, target } = values!;
  ensure(nums.reduce((sum, number) => sum + number) <= 1000, "nums adds up to more than 1000");
  ensure(findTargetSumWays(nums, target) < 2 ** 31, "the answer does not fit in 32 bits");
}
