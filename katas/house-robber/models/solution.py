# At each house, skip it or add it to the best haul from two houses back. O(n) time, O(1) space.
class Solution:
    def rob(self, nums: list[int]) -> int:
        best_before = best = 0
        for money in nums:
            best_before, best = best, max(best, best_before + money)
        return best
