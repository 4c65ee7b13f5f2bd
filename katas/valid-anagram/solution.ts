// Counts the letters of s, and spends them on t. O(n) time, and O(1) space for the 26 letters.
export function isAnagram(s: string, t: string): boolean {
  if (s.length !== t.length) return false;
  const spare = new Map<string, number>();
  for (const letter of s) spare.set(letter, (spare.get(letter) ?? 0) + 1);
  for (const letter of t) {
    const count = spare.get(letter) ?? 0;
    if (count === 0) return false;
    spare.set(letter, count - 1);
  }
  return true;
}
