# Reads each value as a link to that position. The repeated value is where the path from position 0
# enters its cycle, which Floyd's two pointers find. O(n) time, O(1) space.
class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        from_start = 0
        while from_start != slow:
            from_start, slow = nums[from_start], nums[slow]
        return from_start
