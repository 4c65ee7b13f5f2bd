// Searches for both routes, and adds up the roads that are on both. O(n² q) time.
export function sharedLengths(roads: number[][], pairs: number[][]): number[] {
  const route = (from: number, to: number): number[][] => {
    const routes = new Map<number, number[][]>([[from, []]]);
    for (const [town, used] of routes) {
      for (const road of roads) {
        const next = road[0] === town ? road[1] : road[1] === town ? road[0] : town;
        if (!routes.has(next)) routes.set(next, [...used, road]);
      }
    }
    return routes.get(to)!;
  };
  return pairs.map(([a, b, c, d]) => {
    const other = route(c, d);
    return route(a, b).reduce((total, road) => total + (other.includes(road) ? road[2] : 0), 0);
  });
}
