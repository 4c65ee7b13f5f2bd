# The positions that can be reached have no gaps, so the furthest of them says it all.
# O(n) time, O(1) space.
class Solution:
    def canJump(self, nums: list[int]) -> bool:
        furthest = 0
        for position, distance in enumerate(nums):
            if position > furthest:
                return False
            furthest = max(furthest, position + distance)
        return True
