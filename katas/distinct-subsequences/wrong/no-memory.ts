// TLE: The recursion finds the ways one by one. Remember the count for each pair of positions.
export function numDistinct(s: string, t: string): number {
  function ways(i: number, j: number): number {
    if (j === t.length) return 1;
    if (i === s.length) return 0;
    return ways(i + 1, j) + (s[i] === t[j] ? ways(i + 1, j + 1) : 0);
  }
  return ways(0, 0);
}
