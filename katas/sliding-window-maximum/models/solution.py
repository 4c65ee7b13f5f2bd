from collections import deque


# A deque holds the positions in the window that no later number matches, so its front is the
# maximum.
# O(n) time and space.
class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maxima = []
        candidates = deque()
        for end, number in enumerate(nums):
            while candidates and nums[candidates[-1]] <= number:
                candidates.pop()
            candidates.append(end)
            if candidates[0] <= end - k:
                candidates.popleft()
            if end >= k - 1:
                maxima.append(nums[candidates[0]])
        return maxima
