// WA: You always buy at the lowest price of all, but the best trade may be over by then.
export function solution(prices: number[]): number {
  const lowest = prices.reduce((a, b) => Math.min(a, b));
  return prices.slice(prices.indexOf(lowest)).reduce((a, b) => Math.max(a, b)) - lowest;
}
