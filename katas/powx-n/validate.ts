import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ x: number; n: number }>): void {
  const { x, n } = values!;
  ensure(x !== 0 || n > 0, "n must be positive if x is 0");
  ensure(Math.abs(x ** n) <= 10_000.000001, "the answer must lie from -10^4 to 10^4");
}
