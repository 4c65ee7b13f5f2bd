// Kadane's algorithm: the best subarray that ends at a number either extends the best one that ends
// just before, or starts afresh. O(n) time, O(1) space.
class Solution {
    public int maxSubArray(int[] nums) {
        int best = nums[0];
        int endingHere = 0;
        for (int number : nums) {
            endingHere = Math.max(endingHere + number, number);
            best = Math.max(best, endingHere);
        }
        return best;
    }
}
