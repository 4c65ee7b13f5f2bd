// TLE: A fresh search for a cycle before each edge takes quadratic time.
export function validTree(n: number, edges: number[][]): boolean {
  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    const reached = new Set([a]);
    for (const node of reached) neighbors[node].forEach((other) => reached.add(other));
    if (reached.has(b)) return false;
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  return edges.length === n - 1;
}
