import heapq


# A heap holds the k nearest points so far, with the farthest on top. O(n log k) time, O(k) space.
class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        nearest = []
        for x, y in points:
            # heapq gives the smallest first, so the squared distance is negated.
            heapq.heappush(nearest, (-(x * x + y * y), x, y))
            if len(nearest) > k:
                heapq.heappop(nearest)
        return [[x, y] for _, x, y in nearest]
