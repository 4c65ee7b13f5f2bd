# Whichever day the share is sold, it was best bought on the cheapest day so far.
# O(n) time, O(1) space.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        cheapest = prices[0]
        best_profit = 0
        for price in prices:
            cheapest = min(cheapest, price)
            best_profit = max(best_profit, price - cheapest)
        return best_profit
