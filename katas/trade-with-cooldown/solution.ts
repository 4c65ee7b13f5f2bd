// Keeps the best balance for each way a day can end: holding a share, having just sold, or free
// to buy tomorrow. O(n) time and O(1) space.
export function maxProfit(prices: number[]): number {
  let holding = -Infinity;
  let justSold = -Infinity;
  let free = 0;
  for (const price of prices) {
    const afterSale = holding + price;
    holding = Math.max(holding, free - price);
    free = Math.max(free, justSold);
    justSold = afterSale;
  }
  return Math.max(free, justSold);
}
