/**
 * Whichever day the bulb is sold, it was best bought on the cheapest day so far.
 * Time O(n), extra memory O(1).
 */
export function solution(prices: number[]): number {
  let cheapest = Infinity;
  let bestProfit = 0;
  for (const price of prices) {
    bestProfit = Math.max(bestProfit, price - cheapest);
    cheapest = Math.min(cheapest, price);
  }
  return bestProfit;
}
