// TLE: Looking back at every earlier number takes quadratic time. The bonus tier needs O(n log n).
export function lengthOfLIS(nums: number[]): number {
  const endingAt = nums.map(() => 1);
  for (let last = 0; last < nums.length; last++) {
    for (let before = 0; before < last; before++) {
      if (nums[before] < nums[last]) {
        endingAt[last] = Math.max(endingAt[last], endingAt[before] + 1);
      }
    }
  }
  return endingAt.reduce((longest, length) => Math.max(longest, length));
}
