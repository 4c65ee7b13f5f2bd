// The positions that can be reached have no gaps, so the furthest of them says it all.
// O(n) time, O(1) space.
class Solution {
    public boolean canJump(int[] nums) {
        int furthest = 0;
        for (int position = 0; position < nums.length; position++) {
            if (position > furthest) return false;
            furthest = Math.max(furthest, position + nums[position]);
        }
        return true;
    }
}
