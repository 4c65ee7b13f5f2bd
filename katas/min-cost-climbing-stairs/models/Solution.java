// The cheapest climb to a step comes from the cheaper of the two below it. O(n) time, O(1) space.
class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int twoBelow = 0;
        int oneBelow = 0;
        for (int price : cost) {
            int here = price + Math.min(twoBelow, oneBelow);
            twoBelow = oneBelow;
            oneBelow = here;
        }
        return Math.min(twoBelow, oneBelow);
    }
}
