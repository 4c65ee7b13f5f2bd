from collections import defaultdict


# Anagrams have the same letters in sorted order, so that is the key of their group in a map.
# O(n · k log k) time and O(n · k) space, for n words of up to k letters.
class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in strs:
            groups["".join(sorted(word))].append(word)
        return list(groups.values())
