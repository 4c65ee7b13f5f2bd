import { ensure, type ValidateArgs } from "@judge";
import { countCombinations, TOO_MANY } from "./count_combinations.ts";

export function validate({ values }: ValidateArgs<{ candidates: number[]; target: number }>): void {
  const count = countCombinations(values!.candidates, values!.target);
  ensure(count < TOO_MANY, `there are ${count} combinations, not fewer than ${TOO_MANY}`);
}
