// Try every pair of walls.
export function solution(heights: number[]): number {
  let most = 0;
  for (let right = 0; right < heights.length; right++) {
    for (let left = 0; left < right; left++) {
      most = Math.max(most, (right - left) * Math.min(heights[left], heights[right]));
    }
  }
  return most;
}
