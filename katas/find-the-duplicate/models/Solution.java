// Reads each value as a link to that position. The repeated value is where the path from position 0
// enters its cycle, which Floyd's two pointers find. O(n) time, O(1) space.
class Solution {
    public int findDuplicate(int[] nums) {
        int slow = 0;
        int fast = 0;
        do {
            slow = nums[slow];
            fast = nums[nums[fast]];
        } while (slow != fast);
        int fromStart = 0;
        while (fromStart != slow) {
            fromStart = nums[fromStart];
            slow = nums[slow];
        }
        return fromStart;
    }
}
