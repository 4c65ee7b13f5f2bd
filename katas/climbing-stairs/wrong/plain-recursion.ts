// TLE: The recursion counts the ways to each step again and again. Remember each step's count.
export function climbStairs(n: number): number {
  if (n < 0) return 0;
  return n === 0 ? 1 : climbStairs(n - 1) + climbStairs(n - 2);
}
