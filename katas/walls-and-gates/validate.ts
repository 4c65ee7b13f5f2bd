import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ rooms: number[][] }>): void {
  const stray = values!.rooms.flat().find((cell) => cell > 0 && cell < 2 ** 31 - 1);
  ensure(stray === undefined, `a cell holds ${stray}, but must be -1, 0 or 2147483647`);
}
