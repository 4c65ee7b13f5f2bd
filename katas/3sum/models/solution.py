# Sorts, fixes the smallest number, and finds the other two with two pointers.
# O(n^2) time; no extra space but the sort's.
class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for first, smallest in enumerate(nums):
            if smallest > 0:
                break
            if first > 0 and smallest == nums[first - 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = smallest + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triples.append([smallest, nums[left], nums[right]])
                    left += 1
                    while left < right and nums[left] == nums[left - 1]:
                        left += 1
        return triples
