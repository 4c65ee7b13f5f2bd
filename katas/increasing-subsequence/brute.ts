// Tries every subsequence. O(n · 2ⁿ) time.
export function lengthOfLIS(nums: number[]): number {
  let longest = 0;
  for (let set = 0; set < 2 ** nums.length; set++) {
    const chosen = nums.filter((_, position) => set & (1 << position));
    const increases = chosen.every((value, i) => i === 0 || chosen[i - 1] < value);
    if (increases) longest = Math.max(longest, chosen.length);
  }
  return longest;
}
