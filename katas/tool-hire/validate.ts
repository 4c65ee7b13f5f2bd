import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ needs: string[] }>): void {
  for (const letters of values!.needs) {
    ensure(new Set(letters).size === letters.length, `"${letters}" names a tool twice`);
  }
}
