// WA: An edge between two nodes that were seen before need not close a cycle: it may join two groups.
export function findRedundantConnection(edges: number[][]): number[] {
  const seen = new Set<number>();
  for (const [a, b] of edges) {
    if (seen.has(a) && seen.has(b)) return [a, b];
    seen.add(a).add(b);
  }
  return [];
}
