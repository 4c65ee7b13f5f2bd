import { ensure, type ValidateArgs } from "@judge";
import { numDecodings } from "./solution.ts";

export function validate({ values }: Required<ValidateArgs<{ s: string }>>): void {
  ensure(numDecodings(values.s) < 2 ** 31, "the answer must fit in a signed 32-bit integer");
}
