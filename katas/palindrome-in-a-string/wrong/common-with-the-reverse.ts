// WA: A substring that also occurs in the reversed string need not be a palindrome.
export function longestPalindrome(s: string): string {
  const reversed = [...s].reverse().join("");
  let longest = "";
  for (let start = 0; start < s.length; start++) {
    for (let end = start + longest.length + 1; end <= s.length; end++) {
      if (!reversed.includes(s.slice(start, end))) break;
      longest = s.slice(start, end);
    }
  }
  return longest;
}
