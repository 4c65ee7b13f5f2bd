// TLE: Checking every substring from its ends takes cubic time. Reuse what is known of its inside.
export function longestPalindrome(s: string): string {
  let longest = "";
  for (let start = 0; start < s.length; start++) {
    for (let last = start; last < s.length; last++) {
      let depth = 0;
      while (start + depth < last - depth && s[start + depth] === s[last - depth]) depth++;
      const isPalindrome = start + depth >= last - depth;
      if (isPalindrome && last - start >= longest.length) longest = s.slice(start, last + 1);
    }
  }
  return longest;
}
