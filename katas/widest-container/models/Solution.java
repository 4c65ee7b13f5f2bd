// Work inwards from both ends, always dropping the lower wall. O(n) time, O(1) space.
// The result is a long for the bonus tier. Within the usual limits an int holds it.
class Solution {
    public long maxArea(int[] height) {
        int left = 0;
        int right = height.length - 1;
        long most = 0;
        while (left < right) {
            long depth = Math.min(height[left], height[right]);
            most = Math.max(most, (right - left) * depth);
            if (height[left] < height[right]) left++;
            else right--;
        }
        return most;
    }
}
