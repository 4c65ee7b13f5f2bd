import heapq


# A min-heap holds the k largest numbers so far. O(n log k) time, O(k) space.
class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest = nums[:k]
        heapq.heapify(largest)
        for at in range(k, len(nums)):
            heapq.heappushpop(largest, nums[at])
        return largest[0]
