// WA: Only the two end bars limit the height here, but every bar between them does too.
export function solution(heights: number[]): number {
  let largest = 0;
  for (let left = 0, right = heights.length - 1; left <= right;) {
    largest = Math.max(largest, (right - left + 1) * Math.min(heights[left], heights[right]));
    if (heights[left] < heights[right]) left++;
    else right--;
  }
  return largest;
}
