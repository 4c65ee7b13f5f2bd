import { ensure, type ValidateArgs } from "@judge";
import { change } from "./solution.ts";

export function validate({ values }: ValidateArgs<{ amount: number; coins: number[] }>): void {
  ensure(change(values!.amount, values!.coins) < 2 ** 31, "the answer does not fit in 32 bits");
}
