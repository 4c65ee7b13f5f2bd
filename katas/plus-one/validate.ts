import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ digits: number[] }>): void {
  const { digits } = values!;
  ensure(digits.length === 1 || digits[0] !== 0, "the number must have no leading zero");
}
