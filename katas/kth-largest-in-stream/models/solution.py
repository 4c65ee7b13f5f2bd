import heapq


# A min-heap holds the k largest numbers, so its top is the answer.
# O(log k) time for each number, O(k) space.
class KthLargest:
    def __init__(self, k: int, nums: list[int]):
        self.k = k
        self.largest = []
        for val in nums:
            self.add(val)

    def add(self, val: int) -> int:
        heapq.heappush(self.largest, val)
        if len(self.largest) > self.k:
            heapq.heappop(self.largest)
        return self.largest[0]
