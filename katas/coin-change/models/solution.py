# The best way to pay a sum is one last coin after the best way to pay the rest.
# O(coins × amount) time, O(amount) space.
class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1  # More coins than any payment takes.
        fewest = [0] + [impossible] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                if fewest[total - coin] + 1 < fewest[total]:
                    fewest[total] = fewest[total - coin] + 1
        return -1 if fewest[amount] == impossible else fewest[amount]
