// Grows a palindrome outwards from each character and each gap. O(n²) time, O(n) for the result.
export function longestPalindrome(s: string): string {
  const widestAround = (left: number, right: number): string => {
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      left--;
      right++;
    }
    return s.slice(left + 1, right);
  };
  let longest = "";
  for (let centre = 0; centre < s.length; centre++) {
    for (const palindrome of [widestAround(centre, centre), widestAround(centre, centre + 1)]) {
      if (palindrome.length > longest.length) longest = palindrome;
    }
  }
  return longest;
}
