import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ calls: [string, ...number[]][] }>): void {
  let height = 0;
  for (const [name] of values!.calls) {
    ensure(name === "push" || height > 0, `${name} is called on an empty stack`);
    if (name === "push") height++;
    if (name === "pop") height--;
  }
}
