// Union-find: each merge of two groups leaves one fewer. Nearly O(n + E) time, O(n) space.
export function countComponents(n: number, edges: number[][]): number {
  const parent = Array.from({ length: n }, (_, node) => node);
  const size = parent.map(() => 1);

  function rootOf(node: number): number {
    if (parent[node] !== node) parent[node] = rootOf(parent[node]);
    return parent[node];
  }

  let components = n;
  for (const [a, b] of edges) {
    let [small, large] = [rootOf(a), rootOf(b)];
    if (small === large) continue;
    if (size[small] > size[large]) [small, large] = [large, small];
    parent[small] = large;
    size[large] += size[small];
    components--;
  }
  return components;
}
