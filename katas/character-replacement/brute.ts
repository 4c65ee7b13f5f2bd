// Tries every substring with every letter in it. O(n⁴) time.
export function characterReplacement(s: string, k: number): number {
  let longest = 0;
  for (let start = 0; start < s.length; start++) {
    for (let end = start + 1; end <= s.length; end++) {
      const part = s.slice(start, end);
      if ([...part].some((letter) => part.replaceAll(letter, "").length <= k)) {
        longest = Math.max(longest, part.length);
      }
    }
  }
  return longest;
}
