import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ n: number; edges: number[][] }>): void {
  const { n, edges } = values!;
  const seen = new Set<number>();
  for (const [a, b] of edges) {
    ensure(a !== b, `an edge joins node ${a} to itself`);
    const pair = Math.min(a, b) * n + Math.max(a, b);
    ensure(!seen.has(pair), `two edges join the nodes ${a} and ${b}`);
    seen.add(pair);
  }
}
