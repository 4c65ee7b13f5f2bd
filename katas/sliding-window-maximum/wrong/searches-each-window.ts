// TLE: Searching each window takes O(n · k) time. Keep only the numbers that may yet be largest.
export function maxSlidingWindow(nums: number[], k: number): number[] {
  return nums.slice(k - 1).map((largest, start) => {
    for (let at = start; at < start + k; at++) largest = Math.max(largest, nums[at]);
    return largest;
  });
}
