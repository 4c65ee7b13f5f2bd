// Counts the paths from node 0 to each node: a tree has exactly one. Exponential time.
export function validTree(n: number, edges: number[][]): boolean {
  const paths = new Array<number>(n).fill(0);
  const extend = (path: number[]): void => {
    const end = path.at(-1)!;
    paths[end]++;
    for (const [a, b] of edges) {
      if (a === end && !path.includes(b)) extend([...path, b]);
      if (b === end && !path.includes(a)) extend([...path, a]);
    }
  };
  extend([0]);
  return paths.every((count) => count === 1);
}
