from collections import Counter


# After each number, counts the choices of signs that lead to each sum.
# O(n · S) time and O(S) space, where S is the sum of the numbers.
class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = Counter({0: 1})
        for number in nums:
            following = Counter()
            for total, count in ways.items():
                following[total + number] += count
                following[total - number] += count
            ways = following
        return ways[target]
