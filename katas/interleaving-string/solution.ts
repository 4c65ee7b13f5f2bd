// Marks which pairs of prefixes of s1 and s2 can spell the start of s3, one row at a time.
// O(m · n) time and O(n) space.
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  if (s1.length + s2.length !== s3.length) return false;
  const spells = [true];
  for (let j = 1; j <= s2.length; j++) spells[j] = spells[j - 1] && s2[j - 1] === s3[j - 1];
  for (let i = 1; i <= s1.length; i++) {
    for (let j = 0; j <= s2.length; j++) {
      const letter = s3[i + j - 1];
      const endsInFirst = spells[j] && s1[i - 1] === letter;
      const endsInSecond = j > 0 && spells[j - 1] && s2[j - 1] === letter;
      spells[j] = endsInFirst || endsInSecond;
    }
  }
  return spells[s2.length];
}
