// Prim's algorithm: the network grows by the nearest point outside it. Every point outside keeps
// the cost of its cheapest link in. O(n²) time, O(n) space.
export function minCostConnectPoints(points: number[][]): number {
  const outside = points.map(([x, y]) => ({ x, y, cost: Infinity }));
  let newest = outside.pop()!;
  let total = 0;
  while (outside.length > 0) {
    for (const point of outside) {
      const link = Math.abs(point.x - newest.x) + Math.abs(point.y - newest.y);
      point.cost = Math.min(point.cost, link);
    }
    newest = outside.reduce((nearest, point) => point.cost < nearest.cost ? point : nearest);
    outside.splice(outside.indexOf(newest), 1);
    total += newest.cost;
  }
  return total;
}
