// TLE: The search meets the same pair of positions again and again. Remember those that failed.
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  const finishes = (i: number, j: number): boolean =>
    i + j === s3.length || (s1[i] === s3[i + j] && finishes(i + 1, j)) ||
    (s2[j] === s3[i + j] && finishes(i, j + 1));
  return s1.length + s2.length === s3.length && finishes(0, 0);
}
