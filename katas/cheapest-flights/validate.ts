import { ensure, type ValidateArgs } from "@judge";

export function validate(
  { values }: ValidateArgs<{ flights: number[][]; src: number; dst: number }>,
): void {
  const { flights, src, dst } = values!;
  ensure(src !== dst, "src and dst must be different");
  ensure(flights.every(([from, to]) => from !== to), "no flight may lead from a city to itself");
  const pairs = new Set(flights.map(([from, to]) => `${from} ${to}`));
  ensure(pairs.size === flights.length, "no two flights may have the same from and to");
}
