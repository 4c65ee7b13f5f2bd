import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ times: number[][] }>): void {
  const { times } = values!;
  ensure(times.every(([from, to]) => from !== to), "no link may lead from a node to itself");
  const pairs = new Set(times.map(([from, to]) => `${from} ${to}`));
  ensure(pairs.size === times.length, "no two links may have the same from and to");
}
