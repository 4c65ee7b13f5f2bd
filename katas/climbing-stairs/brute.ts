// For each number of double moves, counts their orders among the single moves. O(n²) time.
export function climbStairs(n: number): number {
  let ways = 0;
  for (let doubles = 0; 2 * doubles <= n; doubles++) ways += choose(n - doubles, doubles);
  return ways;
}

function choose(from: number, count: number): number {
  return count === 0 ? 1 : choose(from - 1, count - 1) * from / count;
}
