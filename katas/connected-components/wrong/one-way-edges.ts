// WA: Each edge is stored in one direction only, so a search misses part of its component.
export function countComponents(n: number, edges: number[][]): number {
  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) neighbors[a].push(b);
  const seen = new Set<number>();
  const visit = (node: number): boolean => {
    if (seen.has(node)) return false;
    seen.add(node);
    neighbors[node].forEach(visit);
    return true;
  };
  return [...neighbors.keys()].filter(visit).length;
}
