// TLE: Going through all the nodes for each edge takes quadratic time.
export function countComponents(n: number, edges: number[][]): number {
  const labels = Array.from({ length: n }, (_, node) => node);
  for (const [a, b] of edges) {
    const [from, to] = [labels[a], labels[b]];
    for (let node = 0; node < n; node++) if (labels[node] === from) labels[node] = to;
  }
  return new Set(labels).size;
}
