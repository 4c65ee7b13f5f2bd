// Start with the outermost dams. The lower one can do no better with any nearer partner, so drop
// it, and repeat until the two sides meet. O(N) time, O(1) extra memory.
export function solution(heights: number[]): number {
  let left = 0;
  let right = heights.length - 1;
  let most = 0;
  while (left !== right) {
    most = Math.max(most, (right - left) * Math.min(heights[left], heights[right]));
    if (heights[left] < heights[right]) left++;
    else right--;
  }
  return most;
}
