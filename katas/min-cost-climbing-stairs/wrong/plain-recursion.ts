// TLE: The recursion prices the climb from each step again and again. Remember each step's total.
export function minCostClimbingStairs(cost: number[]): number {
  const climbFrom = (step: number): number =>
    step >= cost.length ? 0 : cost[step] + Math.min(climbFrom(step + 1), climbFrom(step + 2));
  return Math.min(climbFrom(0), climbFrom(1));
}
