// Counts the nodes from which no smaller node can be reached. O(n² · E) time.
export function countComponents(n: number, edges: number[][]): number {
  return Array.from({ length: n }, (_, node) => node).filter((start) => {
    const reached = new Set([start]);
    for (const node of reached) {
      for (const [a, b] of edges) if (a === node || b === node) reached.add(a).add(b);
    }
    return Math.min(...reached) === start;
  }).length;
}
