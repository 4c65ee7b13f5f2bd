# Remember where each number stood, and look up each new number's partner. O(n) time and space.
class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        position_of = {}
        for position, number in enumerate(nums):
            if target - number in position_of:
                return [position_of[target - number], position]
            position_of[number] = position
        return []
