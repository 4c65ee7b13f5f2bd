# Marks which pairs of prefixes of s1 and s2 can spell the start of s3, one row at a time.
# O(m · n) time and O(n) space.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        spells = [s3.startswith(s2[:j]) for j in range(len(s2) + 1)]
        for i in range(1, len(s1) + 1):
            for j in range(len(s2) + 1):
                letter = s3[i + j - 1]
                ends_in_first = spells[j] and s1[i - 1] == letter
                ends_in_second = j > 0 and spells[j - 1] and s2[j - 1] == letter
                spells[j] = ends_in_first or ends_in_second
        return spells[-1]
