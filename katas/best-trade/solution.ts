// Whichever day the share is sold, it was best bought on the cheapest day so far.
// O(n) time, O(1) space.
export function maxProfit(prices: number[]): number {
  let cheapest = Infinity;
  let bestProfit = 0;
  for (const price of prices) {
    bestProfit = Math.max(bestProfit, price - cheapest);
    cheapest = Math.min(cheapest, price);
  }
  return bestProfit;
}

export const solution = maxProfit;
