// Reads s once, and counts the ways to spell each prefix of t so far.
// O(m · n) time and O(n) space.
export function numDistinct(s: string, t: string): number {
  const ways = new Array<number>(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    // Downward, so that this letter extends only ways that do not use it yet.
    for (let length = t.length; length > 0; length--) {
      if (t[length - 1] === letter) ways[length] += ways[length - 1];
    }
  }
  return ways[t.length];
}
