# Kadane's algorithm: the best subarray that ends at a number either extends the best one that ends
# just before, or starts afresh. O(n) time, O(1) space.
class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        ending_here = 0
        for number in nums:
            ending_here = max(ending_here + number, number)
            best = max(best, ending_here)
        return best
