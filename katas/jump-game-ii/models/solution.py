# Breadth-first search with no queue: the positions that need a given number of jumps form one
# stretch, and its furthest landing ends the next. O(n) time, O(1) space.
class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = stretch_end = furthest = 0
        for position, distance in enumerate(nums):
            if position > stretch_end:
                jumps += 1
                stretch_end = furthest
            furthest = max(furthest, position + distance)
        return jumps
