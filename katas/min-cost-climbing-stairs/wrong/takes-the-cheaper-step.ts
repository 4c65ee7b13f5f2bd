// WA: Always moving to the cheaper of the next two steps can cost an extra step later.
export function minCostClimbingStairs(cost: number[]): number {
  let total = 0;
  for (let step = -1; step + 2 < cost.length;) {
    step += cost[step + 1] < cost[step + 2] ? 1 : 2;
    total += cost[step];
  }
  return total;
}
