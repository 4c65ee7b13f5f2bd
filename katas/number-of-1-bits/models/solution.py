# Each round clears the lowest 1 bit. O(k) time for k such bits, and O(1) space.
class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            n &= n - 1
            ones += 1
        return ones
