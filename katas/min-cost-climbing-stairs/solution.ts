// The cheapest climb to a step comes from the cheaper of the two below it. O(n) time, O(1) space.
export function minCostClimbingStairs(cost: number[]): number {
  let twoBelow = 0;
  let oneBelow = 0;
  for (const price of cost) {
    [twoBelow, oneBelow] = [oneBelow, price + Math.min(twoBelow, oneBelow)];
  }
  return Math.min(twoBelow, oneBelow);
}
