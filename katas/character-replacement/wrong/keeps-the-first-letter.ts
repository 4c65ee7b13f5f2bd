// WA: Each window is changed to its first letter, but that letter may be one that should change.
export function characterReplacement(s: string, k: number): number {
  let longest = 0;
  for (let start = 0; start < s.length - longest; start++) {
    let end = start;
    for (let changes = 0; end < s.length; end++) {
      if (s[end] !== s[start] && ++changes > k) break;
    }
    longest = Math.max(longest, end - start);
  }
  return longest;
}
