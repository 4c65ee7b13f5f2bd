from heapq import heappop, heappush, heappushpop


# Two heaps hold the lower and the upper half, and their tops meet in the middle.
# O(log n) time to add, O(1) to ask, O(n) space.
class MedianFinder:
    def __init__(self):
        # heapq gives the smallest first, so the lower half is negated.
        self.lower = []
        self.upper = []

    def addNum(self, num: int) -> None:
        heappush(self.upper, -heappushpop(self.lower, -num))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (-self.lower[0] + self.upper[0]) / 2
