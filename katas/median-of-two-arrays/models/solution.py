# Binary search finds how many numbers of the shorter list are in the lower half of all the numbers.
# O(log min(m, n)) time and O(1) space.
class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        shorter, longer = sorted((nums1, nums2), key=len)
        half, is_odd = divmod(len(shorter) + len(longer), 2)
        low, high = 0, len(shorter)
        while low < high:
            taken = (low + high) // 2
            if shorter[taken] < longer[half - taken - 1]:
                low = taken + 1
            else:
                high = taken
        cuts = (shorter, low), (longer, half - low)
        above = min(nums[cut] for nums, cut in cuts if cut < len(nums))
        if is_odd:
            return float(above)
        below = max(nums[cut - 1] for nums, cut in cuts if cut > 0)
        return (below + above) / 2
