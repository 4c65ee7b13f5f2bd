// WA: Only numbers next to each other are being chosen, but a subsequence may skip some.
export function lengthOfLIS(nums: number[]): number {
  let longest = 1;
  let run = 1;
  for (let i = 1; i < nums.length; i++) {
    run = nums[i - 1] < nums[i] ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return longest;
}
