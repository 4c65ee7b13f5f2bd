// If the middle is above the range's last number, the minimum is after it. Otherwise it is not.
// O(log n) time and O(1) space.
class Solution {
    public int findMin(int[] nums) {
        int low = 0, high = nums.length - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] > nums[high]) low = middle + 1;
            else high = middle;
        }
        return nums[low];
    }
}
