// Kruskal's algorithm: takes links from the cheapest up, if they join two groups. O(n³) time.
export function minCostConnectPoints(points: number[][]): number {
  const links = points.flatMap(([x, y], one) =>
    points.map(([u, v], other) => ({ one, other, cost: Math.abs(x - u) + Math.abs(y - v) }))
  );
  let groups = [...points.keys()];
  let total = 0;
  for (const { one, other, cost } of links.sort((a, b) => a.cost - b.cost)) {
    if (groups[one] === groups[other]) continue;
    groups = groups.map((group) => group === groups[one] ? groups[other] : group);
    total += cost;
  }
  return total;
}
