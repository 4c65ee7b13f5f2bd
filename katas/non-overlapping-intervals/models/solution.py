from math import inf


# Goes through the intervals by their ends, and keeps each that fits. O(n log n) time, O(n) space.
class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed = 0
        free_from = -inf
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
