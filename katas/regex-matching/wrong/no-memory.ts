// TLE: Backtracking tries every way to share the letters among the stars. Remember each answer.
export function isMatch(s: string, p: string): boolean {
  function matches(i: number, j: number): boolean {
    if (j === p.length) return i === s.length;
    const fits = i < s.length && (p[j] === s[i] || p[j] === ".");
    if (p[j + 1] === "*") return matches(i, j + 2) || (fits && matches(i + 1, j));
    return fits && matches(i + 1, j + 1);
  }
  return matches(0, 0);
}
