// TLE: Trying every pair of walls takes N^2 steps; work inwards from the two ends instead.
export function solution(heights: number[]): number {
  let most = 0;
  for (let left = 0; left < heights.length; left++) {
    for (let right = left + 1; right < heights.length; right++) {
      most = Math.max(most, (right - left) * Math.min(heights[left], heights[right]));
    }
  }
  return most;
}
