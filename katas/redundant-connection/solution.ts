// Union-find: finds the first edge whose ends are joined already. Nearly O(n) time, O(n) space.
export function findRedundantConnection(edges: number[][]): number[] {
  const parent = Array.from({ length: edges.length + 1 }, (_, node) => node);
  const size = parent.map(() => 1);

  function rootOf(node: number): number {
    if (parent[node] !== node) parent[node] = rootOf(parent[node]);
    return parent[node];
  }

  for (const [a, b] of edges) {
    let [small, large] = [rootOf(a), rootOf(b)];
    if (small === large) return [a, b];
    if (size[small] > size[large]) [small, large] = [large, small];
    parent[small] = large;
    size[large] += size[small];
  }
  return [];
}
