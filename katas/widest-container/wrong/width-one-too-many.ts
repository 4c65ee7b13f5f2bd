// WA: The width is one too many: dams at i and j are j - i paces apart.
export function solution(heights: number[]): number {
  let most = 0;
  for (let left = 0, right = heights.length - 1; left < right;) {
    most = Math.max(most, (right - left + 1) * Math.min(heights[left], heights[right]));
    if (heights[left] < heights[right]) left++;
    else right--;
  }
  return most;
}
