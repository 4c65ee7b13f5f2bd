// Sorts the whole list. O(n log n) time.
export function findKthLargest(nums: number[], k: number): number {
  return nums.toSorted((a, b) => b - a)[k - 1];
}
