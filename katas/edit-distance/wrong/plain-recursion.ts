// TLE: The recursion meets the same pair of positions again and again; keep a table of them.
export function solution(shown: string, wanted: string): number {
  const edits = (i: number, j: number): number => {
    if (i === 0 || j === 0) return i + j;
    if (shown[i - 1] === wanted[j - 1]) return edits(i - 1, j - 1);
    return 1 + Math.min(edits(i - 1, j), edits(i, j - 1), edits(i - 1, j - 1));
  };
  return edits(shown.length, wanted.length);
}
