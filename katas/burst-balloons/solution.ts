// For each pair of standing balloons, tries each balloon between them as the last to burst.
// O(n³) time and O(n²) space.
export function maxCoins(nums: number[]): number {
  const row = [1, ...nums, 1];
  const between = row.map(() => row.map(() => 0));
  for (let left = row.length - 1; left >= 0; left--) {
    for (let right = left + 2; right < row.length; right++) {
      for (let last = left + 1; last < right; last++) {
        const earlier = between[left][last] + between[last][right];
        const coins = earlier + row[left] * row[last] * row[right];
        between[left][right] = Math.max(between[left][right], coins);
      }
    }
  }
  return between[0][row.length - 1];
}
