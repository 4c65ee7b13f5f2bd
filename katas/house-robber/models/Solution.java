// At each house, skip it or add it to the best haul from two houses back. O(n) time, O(1) space.
class Solution {
    public int rob(int[] nums) {
        int bestBefore = 0;
        int best = 0;
        for (int money : nums) {
            int withThisHouse = bestBefore + money;
            bestBefore = best;
            best = Math.max(best, withThisHouse);
        }
        return best;
    }
}
