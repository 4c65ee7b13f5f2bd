# Nines at the end become zeros, and the digit before them goes up by one.
# O(n) time, and O(1) space beside the result.
class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for place in reversed(range(len(digits))):
            if digits[place] < 9:
                digits[place] += 1
                return digits
            digits[place] = 0
        return [1, *digits]
