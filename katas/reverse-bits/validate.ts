import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ n: number }>): void {
  ensure(values!.n % 2 === 0, "n is odd");
}
