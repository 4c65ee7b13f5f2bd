import { ensure, type ValidateArgs } from "@judge";
import { numDistinct } from "./solution.ts";

export function validate({ values }: ValidateArgs<{ s: string; t: string }>): void {
  ensure(numDistinct(values!.s, values!.t) < 2 ** 31, "the answer does not fit in 32 bits");
}
