from bisect import bisect_left


# Keeps the lowest number that ends an increasing subsequence of each length, and updates that
# sorted list by binary search. O(n log n) time, O(n) space.
class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lowest_ends = []
        for value in nums:
            place = bisect_left(lowest_ends, value)
            if place == len(lowest_ends):
                lowest_ends.append(value)
            else:
                lowest_ends[place] = value
        return len(lowest_ends)
