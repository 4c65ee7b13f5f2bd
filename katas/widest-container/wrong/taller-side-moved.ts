// WA: The taller dam is being dropped, but only dropping the lower one can lead to more water.
export function solution(heights: number[]): number {
  let most = 0;
  for (let left = 0, right = heights.length - 1; left < right;) {
    most = Math.max(most, (right - left) * Math.min(heights[left], heights[right]));
    if (heights[left] > heights[right]) left++;
    else right--;
  }
  return most;
}
