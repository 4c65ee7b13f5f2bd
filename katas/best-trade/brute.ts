/** Tries every pair of days. */
export function solution(prices: number[]): number {
  let bestProfit = 0;
  for (let buy = 0; buy < prices.length; buy++) {
    for (let sell = buy + 1; sell < prices.length; sell++) {
      bestProfit = Math.max(bestProfit, prices[sell] - prices[buy]);
    }
  }
  return bestProfit;
}
