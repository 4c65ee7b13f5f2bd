// The first house or the last is left alone, and the rest is a row. O(n) time, O(1) space.
class Solution {
    public int rob(int[] nums) {
        if (nums.length == 1) return nums[0];
        return Math.max(robRow(nums, 0, nums.length - 1), robRow(nums, 1, nums.length));
    }

    private int robRow(int[] nums, int start, int end) {
        int bestBefore = 0;
        int best = 0;
        for (int house = start; house < end; house++) {
            int withThisHouse = bestBefore + nums[house];
            bestBefore = best;
            best = Math.max(best, withThisHouse);
        }
        return best;
    }
}
