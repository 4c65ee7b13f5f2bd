// One half of the range is always sorted, and its ends tell whether the target is in it.
// O(log n) time and O(1) space.
class Solution {
    public int search(int[] nums, int target) {
        int low = 0, high = nums.length - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            boolean isLeftSorted = nums[low] <= nums[middle];
            boolean goesLeft = isLeftSorted
                ? nums[low] <= target && target < nums[middle]
                : !(nums[middle] < target && target <= nums[high]);
            if (goesLeft) high = middle - 1;
            else low = middle + 1;
        }
        return -1;
    }
}
