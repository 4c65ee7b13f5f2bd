# Under exclusive or the pairs cancel, in any order, and the lone number is left.
# O(n) time, O(1) space.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        unpaired = 0
        for number in nums:
            unpaired ^= number
        return unpaired
