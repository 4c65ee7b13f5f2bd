// Looks for each number among the later ones. O(n²) time.
export function containsDuplicate(nums: number[]): boolean {
  return nums.some((number, at) => nums.includes(number, at + 1));
}
