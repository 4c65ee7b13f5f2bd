/** Tries every ferry `n` times over, since no cheapest route takes more ferries than that. */
export function solution(n: number, ferries: number[][]): number {
  const costs: number[] = new Array(n + 1).fill(Infinity);
  costs[1] = 0;
  for (let round = 0; round < n; round++) {
    for (const [from, to, fare] of ferries) costs[to] = Math.min(costs[to], costs[from] + fare);
  }
  return costs[n] === Infinity ? -1 : costs[n];
}
