// Tries every first trade, and then every way to go on. Exponential time.
export function maxProfit(prices: number[]): number {
  let best = 0;
  for (let buy = 0; buy < prices.length; buy++) {
    for (let sell = buy + 1; sell < prices.length; sell++) {
      best = Math.max(best, prices[sell] - prices[buy] + maxProfit(prices.slice(sell + 2)));
    }
  }
  return best;
}
