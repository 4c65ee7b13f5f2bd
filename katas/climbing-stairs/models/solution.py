# The ways to a step are the ways to the two steps below it, added. O(n) time, O(1) space.
class Solution:
    def climbStairs(self, n: int) -> int:
        ways_below, ways_here = 0, 1
        for _ in range(n):
            ways_below, ways_here = ways_here, ways_below + ways_here
        return ways_here
