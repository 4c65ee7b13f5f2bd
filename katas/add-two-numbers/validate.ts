import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: Required<ValidateArgs<Record<"l1" | "l2", number[]>>>): void {
  for (const [name, digits] of Object.entries(values)) {
    ensure(digits.length === 1 || digits.at(-1) !== 0, `${name} must not end in a leading zero`);
  }
}
