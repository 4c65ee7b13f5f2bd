# Allows one more coin value at a time, and counts the ways to make every total.
# O(amount · n) time and O(amount) space.
class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
