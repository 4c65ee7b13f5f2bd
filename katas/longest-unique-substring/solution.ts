// A window with no repeat ends at each character, and its start jumps past that character's last
// occurrence. O(n) time, and space for the alphabet.
export function lengthOfLongestSubstring(s: string): number {
  const lastSeen = new Map<string, number>();
  let start = 0;
  let longest = 0;
  for (let end = 0; end < s.length; end++) {
    const previous = lastSeen.get(s[end]) ?? -1;
    start = Math.max(start, previous + 1);
    lastSeen.set(s[end], end);
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
