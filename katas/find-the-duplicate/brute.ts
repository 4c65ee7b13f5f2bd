// Looks for each value again further on. O(n²) time.
export function findDuplicate(nums: number[]): number {
  return nums.find((value, position) => nums.includes(value, position + 1))!;
}
