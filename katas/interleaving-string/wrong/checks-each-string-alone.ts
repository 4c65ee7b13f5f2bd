// WA: Both strings are subsequences of s3, but they may be using the same letters of it.
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  const fits = (part: string): boolean =>
    [...s3].reduce((used, letter) => part[used] === letter ? used + 1 : used, 0) === part.length;
  return s1.length + s2.length === s3.length && fits(s1) && fits(s2);
}
