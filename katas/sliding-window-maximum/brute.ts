// Searches each window. O(n · k) time.
export function maxSlidingWindow(nums: number[], k: number): number[] {
  return nums.slice(k - 1).map((_, start) => Math.max(...nums.slice(start, start + k)));
}
