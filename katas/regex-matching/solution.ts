// A table says whether each suffix of the pattern matches each suffix of the string.
// O(m · n) time and space.
export function isMatch(s: string, p: string): boolean {
  const matches = Array.from(
    { length: s.length + 1 },
    () => new Array<boolean>(p.length + 1).fill(false),
  );
  matches[s.length][p.length] = true;
  for (let i = s.length; i >= 0; i--) {
    for (let j = p.length - 1; j >= 0; j--) {
      const fits = i < s.length && (p[j] === s[i] || p[j] === ".");
      if (p[j + 1] === "*") matches[i][j] = matches[i][j + 2] || (fits && matches[i + 1][j]);
      else matches[i][j] = fits && matches[i + 1][j + 1];
    }
  }
  return matches[0][0];
}
