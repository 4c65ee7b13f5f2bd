// WA: Only gaps between sorted neighbours are found, so a missing 0 is not.
export function missingNumber(nums: number[]): number {
  nums.sort((a, b) => a - b);
  return nums.find((number, at) => nums[at + 1] !== number + 1)! + 1;
}
