// Keeps the highest and the lowest product that end at each number. O(n) time, O(1) space.
class Solution {
    public int maxProduct(int[] nums) {
        int best = nums[0];
        int highest = 1;
        int lowest = 1;
        for (int factor : nums) {
            int fromHighest = highest * factor;
            int fromLowest = lowest * factor;
            highest = Math.max(factor, Math.max(fromHighest, fromLowest));
            lowest = Math.min(factor, Math.min(fromHighest, fromLowest));
            best = Math.max(best, highest);
        }
        return best;
    }
}
