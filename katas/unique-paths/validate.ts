import { ensure, type ValidateArgs } from "@judge";
import { uniquePaths } from "./solution.ts";

export function validate({ values }: ValidateArgs<{ m: number; n: number }>): void {
  ensure(uniquePaths(values!.m, values!.n) <= 2e9, "the answer is over 2,000,000,000");
}
