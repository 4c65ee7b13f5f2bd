// A window ends at each letter of s2, and shrinks until it has no letter more often than s1 has.
// If it is then as long as s1, it is an anagram. O(m + n) time, and space for the alphabet.
export function checkInclusion(s1: string, s2: string): boolean {
  const spare = new Map<string, number>();
  const adjust = (letter: string, change: number): void => {
    spare.set(letter, (spare.get(letter) ?? 0) + change);
  };
  for (const letter of s1) adjust(letter, 1);

  let start = 0;
  for (let end = 0; end < s2.length; end++) {
    adjust(s2[end], -1);
    while (spare.get(s2[end])! < 0) adjust(s2[start++], 1);
    if (end - start + 1 === s1.length) return true;
  }
  return false;
}
