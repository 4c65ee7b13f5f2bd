// TLE: Walking outwards from every bar takes N^2 steps; a stack finds all the edges in one pass.
export function solution(heights: number[]): number {
  let largest = 0;
  for (const [position, height] of heights.entries()) {
    let left = position;
    let right = position;
    while (left > 0 && heights[left - 1] >= height) left--;
    while (right + 1 < heights.length && heights[right + 1] >= height) right++;
    largest = Math.max(largest, (right - left + 1) * height);
  }
  return largest;
}
