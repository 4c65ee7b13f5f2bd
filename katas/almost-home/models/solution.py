# A run joins two of the walker's positions, so this is their closest pair. A line sweeps east, and
# keeps the points just behind it in order of y. O(n log n) comparisons and O(n) space.
from bisect import bisect_left, insort
from math import isqrt


class Solution:
    def closestReturn(self, steps: list[list[int]]) -> int:
        positions = [(0, 0)]
        for dx, dy in steps:
            x, y = positions[-1]
            positions.append((x + dx, y + dy))
        positions.sort()
        least = steps[0][0] ** 2 + steps[0][1] ** 2
        strip = []
        oldest = 0
        for x, y in positions:
            if least == 0:
                break
            reach = isqrt(least)
            while positions[oldest][0] < x - reach:
                del strip[bisect_left(strip, positions[oldest][::-1])]
                oldest += 1
            near = slice(bisect_left(strip, (y - reach,)), bisect_left(strip, (y + reach + 1,)))
            for other_y, other_x in strip[near]:
                least = min(least, (x - other_x) ** 2 + (y - other_y) ** 2)
            insort(strip, (y, x))
        return least
