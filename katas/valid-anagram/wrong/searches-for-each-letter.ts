// TLE: Searching t for each letter of s takes quadratic time. Count the letters instead.
export function isAnagram(s: string, t: string): boolean {
  const unused = [...t];
  for (const letter of s) {
    const at = unused.findIndex((other) => other === letter);
    if (at < 0) return false;
    unused[at] = "";
  }
  return s.length === t.length;
}
