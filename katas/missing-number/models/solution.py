# XORs the whole range with the list: every number cancels itself but the missing one.
# O(n) time and O(1) space.
class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        unpaired = len(nums)
        for position, number in enumerate(nums):
            unpaired ^= position ^ number
        return unpaired
