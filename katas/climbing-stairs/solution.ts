// The ways to a step are the ways to the two steps below it, added. O(n) time, O(1) space.
export function climbStairs(n: number): number {
  let waysBelow = 0;
  let waysHere = 1;
  for (let step = 1; step <= n; step++) {
    [waysBelow, waysHere] = [waysHere, waysBelow + waysHere];
  }
  return waysHere;
}
