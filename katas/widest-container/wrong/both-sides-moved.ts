// WA: Both sides move in at every step, which skips pairs; move only the lower one.
export function solution(heights: number[]): number {
  let most = 0;
  for (let left = 0, right = heights.length - 1; left < right; left++, right--) {
    most = Math.max(most, (right - left) * Math.min(heights[left], heights[right]));
  }
  return most;
}
