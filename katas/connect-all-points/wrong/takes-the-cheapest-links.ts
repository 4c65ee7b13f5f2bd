// WA: The n - 1 cheapest links are taken, though some may close a cycle and leave points apart.
export function minCostConnectPoints(points: number[][]): number {
  const costs = points.flatMap(([x, y], at) =>
    points.slice(0, at).map(([u, v]) => Math.abs(x - u) + Math.abs(y - v))
  );
  return Int32Array.from(costs).sort().slice(0, points.length - 1).reduce((a, b) => a + b, 0);
}
