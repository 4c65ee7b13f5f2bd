// WA: When both strings offer the next letter, only s1 is tried. Either may be the right one.
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  let [i, j] = [0, 0];
  for (const letter of s3) {
    if (s1[i] === letter) i++;
    else if (s2[j] === letter) j++;
    else return false;
  }
  return i === s1.length && j === s2.length;
}
