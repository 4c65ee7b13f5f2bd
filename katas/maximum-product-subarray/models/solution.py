# Keeps the highest and the lowest product that end at each number. O(n) time, O(1) space.
class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        highest = lowest = 1
        for factor in nums:
            products = (factor, highest * factor, lowest * factor)
            highest, lowest = max(products), min(products)
            best = max(best, highest)
        return best
