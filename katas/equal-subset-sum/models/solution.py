# Tracks which sums up to half the total some of the numbers reach. O(n · S) time, O(S) space.
class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = {0}
        for value in nums:
            reachable |= {reached + value for reached in reachable if reached + value <= half}
        return half in reachable
