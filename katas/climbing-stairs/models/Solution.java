// The ways to a step are the ways to the two steps below it, added. O(n) time, O(1) space.
class Solution {
    public int climbStairs(int n) {
        int waysBelow = 0;
        int waysHere = 1;
        for (int step = 1; step <= n; step++) {
            int waysAbove = waysBelow + waysHere;
            waysBelow = waysHere;
            waysHere = waysAbove;
        }
        return waysHere;
    }
}
