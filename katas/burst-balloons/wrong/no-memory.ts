// TLE: The recursion solves the same stretch of balloons again and again. Remember each answer.
export function maxCoins(nums: number[]): number {
  const row = [1, ...nums, 1];
  function between(left: number, right: number): number {
    let best = 0;
    for (let last = left + 1; last < right; last++) {
      const coins = row[left] * row[last] * row[right];
      best = Math.max(best, between(left, last) + coins + between(last, right));
    }
    return best;
  }
  return between(0, row.length - 1);
}
