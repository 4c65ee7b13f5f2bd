# Squaring again and again gives x, x², x⁴ and so on. The power is the product of those that the
# binary digits of n select. O(log |n|) time, O(1) space.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        power = 1.0
        square = 1 / x if n < 0 else x
        exponent = abs(n)
        while exponent > 0:
            if exponent % 2 == 1:
                power *= square
            square *= square
            exponent //= 2
        return power
