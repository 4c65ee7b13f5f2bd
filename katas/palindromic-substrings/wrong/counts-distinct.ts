// WA: Equal palindromes at different positions are counted once, but each of them counts.
export function countSubstrings(s: string): number {
  const palindromes = new Set<string>();
  for (let centre = 0; centre < s.length; centre++) {
    for (const end of [centre, centre + 1]) {
      for (let left = centre, right = end; left >= 0 && s[left] === s[right]; left--, right++) {
        palindromes.add(s.slice(left, right + 1));
      }
    }
  }
  return palindromes.size;
}
