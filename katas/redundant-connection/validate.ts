import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ edges: number[][] }>): void {
  const { edges } = values!;
  const neighbors = Array.from({ length: edges.length + 1 }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  const reached = new Set([1]);
  for (const node of reached) neighbors[node].forEach((other) => reached.add(other));
  ensure(reached.size === edges.length, "the graph is not connected");
}
