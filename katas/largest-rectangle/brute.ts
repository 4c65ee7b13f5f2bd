// Try every first and last bar.
export function solution(heights: number[]): number {
  let largest = 0;
  for (let first = 0; first < heights.length; first++) {
    let lowest = Infinity;
    for (let last = first; last < heights.length; last++) {
      lowest = Math.min(lowest, heights[last]);
      largest = Math.max(largest, (last - first + 1) * lowest);
    }
  }
  return largest;
}
