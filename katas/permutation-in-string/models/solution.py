from collections import Counter


# A window ends at each letter of s2, and shrinks until it has no letter more often than s1 has.
# If it is then as long as s1, it is an anagram. O(m + n) time, and space for the alphabet.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        spare = Counter(s1)
        start = 0
        for end, letter in enumerate(s2):
            spare[letter] -= 1
            while spare[letter] < 0:
                spare[s2[start]] += 1
                start += 1
            if end - start + 1 == len(s1):
                return True
        return False
