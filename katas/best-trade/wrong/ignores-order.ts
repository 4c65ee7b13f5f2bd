// WA: You subtract the lowest price from the highest, even when the highest comes first.
export function solution(prices: number[]): number {
  return prices.reduce((a, b) => Math.max(a, b)) - prices.reduce((a, b) => Math.min(a, b));
}
