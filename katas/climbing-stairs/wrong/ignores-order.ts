// WA: Sequences with the same moves in another order, such as 1+2 and 2+1, are counted once.
export function climbStairs(n: number): number {
  return Math.floor(n / 2) + 1;
}
