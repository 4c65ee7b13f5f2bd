# A number below the limit leaves the limit's digits at some place, and is free after it. The free
# endings are counted by length, sticks and remainder. O(digits · sticks · divisor) time and space.
from functools import cache

STICKS = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6]


class Solution:
    def countSigns(self, low: str, high: str, sticks: int, divisor: int) -> str:
        @cache
        def endings(digits, spare, remainder):
            if spare < 0 or digits == 0:
                return int(spare == 0 and remainder == 0)
            return with_next_digit(digits, spare, remainder, range(10))

        def with_next_digit(digits, spare, remainder, choices):
            return sum(
                endings(digits - 1, spare - STICKS[digit], (remainder * 10 + digit) % divisor)
                for digit in choices
            )

        def count_below(limit):
            count = sum(with_next_digit(n, sticks, 0, range(1, 10)) for n in range(1, len(limit)))
            spare, remainder = sticks, 0
            for place, digit in enumerate(map(int, limit)):
                smaller = range(1 if place == 0 else 0, digit)
                count += with_next_digit(len(limit) - place, spare, remainder, smaller)
                spare -= STICKS[digit]
                remainder = (remainder * 10 + digit) % divisor
            return count

        return str(count_below(str(int(high) + 1)) - count_below(low))
