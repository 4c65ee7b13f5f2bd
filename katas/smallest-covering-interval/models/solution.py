from heapq import heappop, heappush


# Sweeps the queries from left to right, with a heap of the intervals that have begun, smallest on
# top. O(n log n + q log q) time, O(n + q) space.
class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        waiting = sorted(intervals, key=lambda interval: interval[0], reverse=True)
        begun = []  # (size, right end)
        size_at = {}
        for query in sorted(queries):
            while waiting and waiting[-1][0] <= query:
                left, right = waiting.pop()
                heappush(begun, (right - left + 1, right))
            while begun and begun[0][1] < query:
                heappop(begun)
            size_at[query] = begun[0][0] if begun else -1
        return [size_at[query] for query in queries]
