// A piece must reach the last occurrence of every letter in it, and is cut as soon as it does.
// O(n) time, and O(1) space for the 26 letters.
export function partitionLabels(s: string): number[] {
  const lastAt = new Map<string, number>();
  for (let at = 0; at < s.length; at++) lastAt.set(s[at], at);
  const lengths: number[] = [];
  let [start, end] = [0, 0];
  for (let at = 0; at < s.length; at++) {
    end = Math.max(end, lastAt.get(s[at])!);
    if (at === end) {
      lengths.push(end - start + 1);
      start = end + 1;
    }
  }
  return lengths;
}
