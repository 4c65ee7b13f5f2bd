// Tries to remove each edge, last first, and tests whether the rest is connected. O(n³) time.
export function findRedundantConnection(edges: number[][]): number[] {
  return edges.findLast((removed) => {
    const rest = edges.filter((edge) => edge !== removed);
    const reached = new Set([1]);
    for (const node of reached) {
      for (const [a, b] of rest) if (a === node || b === node) reached.add(a).add(b);
    }
    return reached.size === edges.length;
  })!;
}
