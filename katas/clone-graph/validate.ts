import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ node: number[][] }>): void {
  const rows = values!.node;
  rows.forEach((neighbors, at) => {
    const value = at + 1;
    ensure(!neighbors.includes(value), `node ${value} is its own neighbour`);
    ensure(new Set(neighbors).size === neighbors.length, `node ${value} repeats a neighbour`);
    for (const other of neighbors) {
      ensure(rows[other - 1]?.includes(value), `node ${value} lists ${other}, but not the reverse`);
    }
  });
  const reached = new Set(rows.length > 0 ? [1] : []);
  for (const value of reached) rows[value - 1].forEach((other) => reached.add(other));
  ensure(reached.size === rows.length, "the graph is not connected");
}
