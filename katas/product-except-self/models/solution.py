# Each answer is the product of what comes before times the product of what comes after: one pass
# in each direction. O(n) time, and O(1) space beside the result.
class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = 1
        for number in nums:
            products.append(before)
            before *= number
        after = 1
        for at in reversed(range(len(nums))):
            products[at] *= after
            after *= nums[at]
        return products
