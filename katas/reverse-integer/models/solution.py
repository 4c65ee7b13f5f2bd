# Moves the digits over one at a time, and checks for room before each. O(log |x|) time, O(1) space.
class Solution:
    LARGEST_TENTH = 214_748_364

    def reverse(self, x: int) -> int:
        # % and // round down, so a negative divisor keeps a negative number's digits negative.
        sign = -1 if x < 0 else 1
        mirrored = 0
        while x:
            # At the limit itself, the digit to come is the first of ten: 1 or 2, which fits.
            if abs(mirrored) > self.LARGEST_TENTH:
                return 0
            digit = x % (10 * sign)
            x = (x - digit) // 10
            mirrored = mirrored * 10 + digit
        return mirrored
