import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ calls: string[][] }>): void {
  for (const [name, word] of values!.calls) {
    const dots = word.split(".").length - 1;
    ensure(name === "search" || dots === 0, `the added word "${word}" holds a dot`);
    ensure(dots <= 2, `"${word}" holds more than two dots`);
  }
}
