// Grows outwards from each character and each gap, counting every step. O(n²) time, O(1) space.
export function countSubstrings(s: string): number {
  const countAround = (left: number, right: number): number => {
    let found = 0;
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      found++;
      left--;
      right++;
    }
    return found;
  };
  let palindromes = 0;
  for (let centre = 0; centre < s.length; centre++) {
    palindromes += countAround(centre, centre) + countAround(centre, centre + 1);
  }
  return palindromes;
}
