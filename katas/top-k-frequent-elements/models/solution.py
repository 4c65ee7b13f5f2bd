from collections import Counter


# A count is at most n, so the values can be put in one bucket for each count, and read from the
# highest bucket down. O(n) time and space.
class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        with_count = [[] for _ in range(len(nums) + 1)]
        for number, count in Counter(nums).items():
            with_count[count].append(number)
        return [number for bucket in reversed(with_count) for number in bucket][:k]
