// A window can be made one run if all but k of its letters are equal. It grows when it can, and
// otherwise slides. O(n) time, and space for the alphabet.
export function characterReplacement(s: string, k: number): number {
  const counts = new Map<string, number>();
  let start = 0;
  let recordCount = 0;
  for (let end = 0; end < s.length; end++) {
    const count = (counts.get(s[end]) ?? 0) + 1;
    counts.set(s[end], count);
    recordCount = Math.max(recordCount, count);
    if (end - start + 1 > recordCount + k) {
      counts.set(s[start], counts.get(s[start])! - 1);
      start++;
    }
  }
  return s.length - start;
}
