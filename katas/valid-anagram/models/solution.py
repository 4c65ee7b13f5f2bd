from collections import Counter


# Two strings are anagrams if their counts of letters are equal. O(n) time, and O(1) space for the
# 26 letters.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return Counter(s) == Counter(t)
