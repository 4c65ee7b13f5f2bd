# A reading ends in a code of one digit or of two: add up both kinds. O(n) time, O(1) space.
class Solution:
    def numDecodings(self, s: str) -> int:
        ways_before, ways = 0, 1
        previous = 0
        for digit in map(int, s):
            ending_in_digit = ways if digit != 0 else 0
            ending_in_pair = ways_before if 10 <= 10 * previous + digit <= 26 else 0
            ways_before, ways = ways, ending_in_digit + ending_in_pair
            previous = digit
        return ways
