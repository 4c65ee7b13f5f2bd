import math


# Keeps the best balance for each way a day can end: holding a share, having just sold, or free
# to buy tomorrow. O(n) time and O(1) space.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, just_sold, free = -math.inf, -math.inf, 0
        for price in prices:
            holding, just_sold, free = (
                max(holding, free - price),
                holding + price,
                max(free, just_sold),
            )
        return max(free, just_sold)
