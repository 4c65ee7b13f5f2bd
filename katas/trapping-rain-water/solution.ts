// Two pointers close in, always settling the side whose wall is lower. O(n) time, O(1) space.
export function trap(height: number[]): number {
  let [left, right] = [0, height.length - 1];
  let [leftWall, rightWall] = [0, 0];
  let water = 0;
  while (left < right) {
    leftWall = Math.max(leftWall, height[left]);
    rightWall = Math.max(rightWall, height[right]);
    if (leftWall < rightWall) water += leftWall - height[left++];
    else water += rightWall - height[right--];
  }
  return water;
}
