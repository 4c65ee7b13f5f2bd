// Start with the outermost walls. The lower one can do no better with any nearer partner, so drop
// it, and repeat until the two sides meet. O(n) time, O(1) space.
export function maxArea(height: number[]): number {
  let left = 0;
  let right = height.length - 1;
  let most = 0;
  while (left < right) {
    most = Math.max(most, (right - left) * Math.min(height[left], height[right]));
    if (height[left] < height[right]) left++;
    else right--;
  }
  return most;
}

export const solution = maxArea;
