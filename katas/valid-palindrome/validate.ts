import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ s: string }>): void {
  ensure(/^[ -~]*$/.test(values!.s), "s holds a character that is not printable ASCII");
}
