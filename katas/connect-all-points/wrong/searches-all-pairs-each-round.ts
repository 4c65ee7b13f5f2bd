// TLE: Searching all the pairs for every new link takes cubic time. Keep each point's cheapest link.
export function minCostConnectPoints(points: number[][]): number {
  const inside = [points.pop()!];
  let total = 0;
  while (points.length > 0) {
    const costs = points.map(([x, y]) =>
      inside.reduce((least, [u, v]) => Math.min(least, Math.abs(x - u) + Math.abs(y - v)), Infinity)
    );
    const cheapest = Math.min(...costs);
    inside.push(...points.splice(costs.indexOf(cheapest), 1));
    total += cheapest;
  }
  return total;
}
