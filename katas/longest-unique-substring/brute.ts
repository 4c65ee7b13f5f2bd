// Checks every substring. O(n³) time.
export function lengthOfLongestSubstring(s: string): number {
  let longest = 0;
  for (let start = 0; start < s.length; start++) {
    for (let end = start + 1; end <= s.length; end++) {
      if (new Set(s.slice(start, end)).size === end - start) {
        longest = Math.max(longest, end - start);
      }
    }
  }
  return longest;
}
