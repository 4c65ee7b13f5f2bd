// TLE: The recursion meets the same pair of positions again and again; keep a table of them.
export function solution(shown: string, wanted: string): number {
  const trips = (i: number, j: number): number => {
    if (i === 0 || j === 0) return i + j;
    if (shown[i - 1] === wanted[j - 1]) return trips(i - 1, j - 1);
    return 1 + Math.min(trips(i - 1, j), trips(i, j - 1), trips(i - 1, j - 1));
  };
  return trips(shown.length, wanted.length);
}
