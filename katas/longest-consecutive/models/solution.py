# Puts the values in a set, and walks each run once, from the value that has none just below it.
# O(n) time and space.
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            if start - 1 in values:
                continue
            end = start
            while end in values:
                end += 1
            longest = max(longest, end - start)
        return longest
