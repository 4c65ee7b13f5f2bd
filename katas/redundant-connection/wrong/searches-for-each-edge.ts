// TLE: A fresh search of the graph before each edge takes quadratic time.
export function findRedundantConnection(edges: number[][]): number[] {
  const neighbors = Array.from({ length: edges.length + 1 }, (): number[] => []);
  for (const [a, b] of edges) {
    const reached = new Set([a]);
    for (const node of reached) neighbors[node].forEach((other) => reached.add(other));
    if (reached.has(b)) return [a, b];
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  return [];
}
