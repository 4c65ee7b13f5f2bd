# Grows a palindrome outwards from each character and each gap. O(n²) time, O(n) for the result.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        length = len(s)

        def widest_around(left: int, right: int) -> str:
            while left >= 0 and right < length and s[left] == s[right]:
                left -= 1
                right += 1
            return s[left + 1 : right]

        longest = ""
        for centre in range(length):
            odd, even = widest_around(centre, centre), widest_around(centre, centre + 1)
            longest = max(longest, odd, even, key=len)
        return longest
