// TLE: Checking every substring from its ends takes cubic time. Reuse what is known of its inside.
export function countSubstrings(s: string): number {
  let palindromes = 0;
  for (let start = 0; start < s.length; start++) {
    for (let last = start; last < s.length; last++) {
      let depth = 0;
      while (start + depth < last - depth && s[start + depth] === s[last - depth]) depth++;
      if (start + depth >= last - depth) palindromes++;
    }
  }
  return palindromes;
}
