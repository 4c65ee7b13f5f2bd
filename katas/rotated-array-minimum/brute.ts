// Looks at every number. O(n) time.
export function findMin(nums: number[]): number {
  return Math.min(...nums);
}
