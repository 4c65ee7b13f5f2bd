// XORs the whole range with the list: every number cancels itself but the missing one.
// O(n) time and O(1) space.
class Solution {
    public int missingNumber(int[] nums) {
        int unpaired = nums.length;
        for (int position = 0; position < nums.length; position++) {
            unpaired ^= position ^ nums[position];
        }
        return unpaired;
    }
}
