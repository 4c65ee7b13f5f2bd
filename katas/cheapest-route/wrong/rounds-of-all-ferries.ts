// TLE: Trying all ferries until nothing improves can take n rounds; use a heap, cheapest first.
export function solution(n: number, ferries: number[][]): number {
  const costs: number[] = new Array(n + 1).fill(Infinity);
  costs[1] = 0;
  for (let improved = true; improved;) {
    improved = false;
    for (const [from, to, fare] of ferries) {
      if (costs[from] + fare >= costs[to]) continue;
      costs[to] = costs[from] + fare;
      improved = true;
    }
  }
  return costs[n] === Infinity ? -1 : costs[n];
}
