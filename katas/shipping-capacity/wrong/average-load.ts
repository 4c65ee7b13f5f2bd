// WA: The average load is only a lower bound, since crates cannot be split to even out the days.
export function solution(weights: number[], days: number): number {
  const heaviest = weights.reduce((a, b) => Math.max(a, b));
  return Math.max(heaviest, Math.ceil(weights.reduce((a, b) => a + b) / days));
}
