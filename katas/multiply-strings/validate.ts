import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ num1: string; num2: string }>): void {
  const { num1, num2 } = values!;
  ensure(!/^0./.test(num1) && !/^0./.test(num2), "the numbers must have no leading zeros");
}
