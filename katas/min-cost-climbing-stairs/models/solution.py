# The cheapest climb to a step comes from the cheaper of the two below it. O(n) time, O(1) space.
class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_below = one_below = 0
        for price in cost:
            two_below, one_below = one_below, price + min(two_below, one_below)
        return min(two_below, one_below)
