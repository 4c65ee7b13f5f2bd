// Two pointers close in, always settling the side whose wall is lower. O(n) time, O(1) space.
class Solution {
    public int trap(int[] height) {
        int left = 0, right = height.length - 1;
        int leftWall = 0, rightWall = 0, water = 0;
        while (left < right) {
            leftWall = Math.max(leftWall, height[left]);
            rightWall = Math.max(rightWall, height[right]);
            if (leftWall < rightWall) water += leftWall - height[left++];
            else water += rightWall - height[right--];
        }
        return water;
    }
}
