from collections import Counter


# The window grows until it holds all of t, and then shrinks until it no longer does.
# O(m + n) time, and space for the alphabet.
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = Counter(t)  # A negative count is a surplus in the window.
        missing = len(t)
        shortest = None
        start = 0
        for end, letter in enumerate(s, 1):
            wanted[letter] -= 1
            if wanted[letter] >= 0:
                missing -= 1
            while missing == 0:
                if shortest is None or end - start < shortest.stop - shortest.start:
                    shortest = slice(start, end)
                wanted[s[start]] += 1
                if wanted[s[start]] > 0:
                    missing += 1
                start += 1
        return "" if shortest is None else s[shortest]
