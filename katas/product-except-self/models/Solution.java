// Each answer is the product of what comes before times the product of what comes after: one pass
// in each direction. O(n) time, and O(1) space beside the result.
class Solution {
    public int[] productExceptSelf(int[] nums) {
        int[] products = new int[nums.length];
        int before = 1;
        for (int at = 0; at < nums.length; at++) {
            products[at] = before;
            before *= nums[at];
        }
        int after = 1;
        for (int at = nums.length - 1; at >= 0; at--) {
            products[at] *= after;
            after *= nums[at];
        }
        return products;
    }
}
