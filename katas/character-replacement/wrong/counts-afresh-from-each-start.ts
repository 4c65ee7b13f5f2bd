// TLE: Counting afresh from every start takes quadratic time. Keep the counts as the window slides.
export function characterReplacement(s: string, k: number): number {
  let longest = 0;
  for (let start = 0; start < s.length; start++) {
    const counts = new Map<string, number>();
    for (let end = start, most = 0; end < s.length; end++) {
      counts.set(s[end], (counts.get(s[end]) ?? 0) + 1);
      most = Math.max(most, counts.get(s[end])!);
      if (end - start + 1 > most + k) break;
      longest = Math.max(longest, end - start + 1);
    }
  }
  return longest;
}
