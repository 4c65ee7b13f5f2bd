// WA: You keep the first route found to a harbour, but one found later may be cheaper.
export function solution(n: number, ferries: number[][]): number {
  const departures = Array.from({ length: n + 1 }, (): number[][] => []);
  for (const ferry of ferries) departures[ferry[0]].push(ferry);
  const costs = new Map([[1, 0]]);
  for (const [harbour, cost] of costs) {
    for (const [, to, fare] of departures[harbour]) if (!costs.has(to)) costs.set(to, cost + fare);
  }
  return costs.get(n) ?? -1;
}
