// TLE: Trying every selling day for every buying day takes quadratic time.
export function maxProfit(prices: number[]): number {
  const bestFrom = new Array<number>(prices.length + 2).fill(0);
  for (let buy = prices.length - 1; buy >= 0; buy--) {
    bestFrom[buy] = bestFrom[buy + 1];
    for (let sell = buy + 1; sell < prices.length; sell++) {
      bestFrom[buy] = Math.max(bestFrom[buy], prices[sell] - prices[buy] + bestFrom[sell + 2]);
    }
  }
  return bestFrom[0];
}
