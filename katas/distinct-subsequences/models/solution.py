# Reads s once, and counts the ways to spell each prefix of t so far.
# O(m · n) time and O(n) space.
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            # Downward, so that this letter extends only ways that do not use it yet.
            for length in range(len(t), 0, -1):
                if t[length - 1] == letter:
                    ways[length] += ways[length - 1]
        return ways[-1]
