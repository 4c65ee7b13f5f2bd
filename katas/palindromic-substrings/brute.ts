// Compares each substring with its reverse. O(n³) time.
export function countSubstrings(s: string): number {
  let palindromes = 0;
  for (let start = 0; start < s.length; start++) {
    for (let end = start + 1; end <= s.length; end++) {
      const part = s.slice(start, end);
      if (part === [...part].reverse().join("")) palindromes++;
    }
  }
  return palindromes;
}
