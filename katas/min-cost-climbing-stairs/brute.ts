// Tries every set of steps to skip that holds no two neighbours. O(n · 2ⁿ) time.
export function minCostClimbingStairs(cost: number[]): number {
  let cheapest = Infinity;
  for (let skipped = 0; skipped < 2 ** cost.length; skipped++) {
    if (skipped & (skipped << 1)) continue;
    const paid = cost.filter((_, step) => !(skipped & (1 << step)));
    cheapest = Math.min(cheapest, paid.reduce((sum, price) => sum + price, 0));
  }
  return cheapest;
}
