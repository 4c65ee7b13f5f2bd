// Binary search finds how many numbers of the shorter list are in the lower half of all the
// numbers.
// O(log min(m, n)) time and O(1) space.
class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        if (nums1.length > nums2.length) return findMedianSortedArrays(nums2, nums1);
        int total = nums1.length + nums2.length, half = total / 2;
        int low = 0, high = nums1.length;
        while (low < high) {
            int taken = low + (high - low) / 2;
            if (nums1[taken] < nums2[half - taken - 1]) low = taken + 1;
            else high = taken;
        }
        int above = Math.min(at(nums1, low), at(nums2, half - low));
        if (total % 2 == 1) return above;
        int below = Math.max(at(nums1, low - 1), at(nums2, half - low - 1));
        return (below + above) / 2.0;
    }

    // Reads a list as if it went on without end in both directions.
    private static int at(int[] nums, int position) {
        if (position < 0) return Integer.MIN_VALUE;
        return position < nums.length ? nums[position] : Integer.MAX_VALUE;
    }
}
