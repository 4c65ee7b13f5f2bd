// Multiplies out every subarray. O(n³) time.
export function maxProduct(nums: number[]): number {
  let best = -Infinity;
  for (let start = 0; start < nums.length; start++) {
    for (let end = start + 1; end <= nums.length; end++) {
      best = Math.max(best, nums.slice(start, end).reduce((product, factor) => product * factor));
    }
  }
  return best;
}
