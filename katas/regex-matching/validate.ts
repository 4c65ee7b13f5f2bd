import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ p: string }>): void {
  ensure(!/^\*|\*\*/.test(values!.p), "a * does not come after a letter or a dot");
}
