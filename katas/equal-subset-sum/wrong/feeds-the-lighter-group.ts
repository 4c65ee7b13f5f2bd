// WA: Giving each number, largest first, to the lighter group can miss a split that exists.
export function canPartition(nums: number[]): boolean {
  return nums.toSorted((a, b) => b - a).reduce((gap, value) => Math.abs(gap - value), 0) === 0;
}
