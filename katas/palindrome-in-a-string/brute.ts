// Compares each substring with its reverse, longest first. O(n³) time.
export function longestPalindrome(s: string): string {
  for (let length = s.length;; length--) {
    for (let start = 0; start + length <= s.length; start++) {
      const part = s.slice(start, start + length);
      if (part === [...part].reverse().join("")) return part;
    }
  }
}
