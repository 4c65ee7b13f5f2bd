# A window with no repeat ends at each character, and its start jumps past that character's last
# occurrence. O(n) time, and space for the alphabet.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen = {}
        start = longest = 0
        for end, character in enumerate(s):
            start = max(start, last_seen.get(character, -1) + 1)
            last_seen[character] = end
            longest = max(longest, end - start + 1)
        return longest
