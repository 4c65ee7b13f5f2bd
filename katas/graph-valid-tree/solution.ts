// A graph is a tree exactly if it has n - 1 edges and is connected. O(n) time and space.
export function validTree(n: number, edges: number[][]): boolean {
  if (edges.length !== n - 1) return false;
  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  const reached = new Set([0]);
  // A loop over a Set also visits what is added meanwhile, so the set is the queue too.
  for (const node of reached) {
    for (const neighbor of neighbors[node]) reached.add(neighbor);
  }
  return reached.size === n;
}
