// The window grows until it holds all of t, and then shrinks until it no longer does.
// O(m + n) time, and space for the alphabet.
export function minWindow(s: string, t: string): string {
  // A negative count is a surplus in the window.
  const wanted = new Map<string, number>();
  const adjust = (letter: string, change: number): number => {
    const count = (wanted.get(letter) ?? 0) + change;
    wanted.set(letter, count);
    return count;
  };
  for (const letter of t) adjust(letter, 1);

  let missing = t.length;
  let shortest = { start: 0, length: Infinity };
  let start = 0;
  for (let end = 0; end < s.length; end++) {
    if (adjust(s[end], -1) >= 0) missing--;
    while (missing === 0) {
      const length = end - start + 1;
      if (length < shortest.length) shortest = { start, length };
      if (adjust(s[start], 1) > 0) missing++;
      start++;
    }
  }
  if (shortest.length === Infinity) return "";
  return s.slice(shortest.start, shortest.start + shortest.length);
}
