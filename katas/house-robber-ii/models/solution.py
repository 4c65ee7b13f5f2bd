# The first house or the last is left alone, and the rest is a row. O(n) time, O(1) space.
class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(houses: range) -> int:
            best_before = best = 0
            for house in houses:
                best_before, best = best, max(best, best_before + nums[house])
            return best

        if len(nums) == 1:
            return nums[0]
        return max(rob_row(range(len(nums) - 1)), rob_row(range(1, len(nums))))
