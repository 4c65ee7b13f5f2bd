// TLE: Trying every pair of days takes n^2 steps; remember the lowest price so far instead.
export function solution(prices: number[]): number {
  let bestProfit = 0;
  for (let sell = 1; sell < prices.length; sell++) {
    for (let buy = 0; buy < sell; buy++) {
      bestProfit = Math.max(bestProfit, prices[sell] - prices[buy]);
    }
  }
  return bestProfit;
}
