// WA: Subtracting 1 + 2 + … + n from the sum works only if the value occurs exactly twice.
export function findDuplicate(nums: number[]): number {
  return nums.reduce((excess, value, position) => (excess + value - position) | 0, 0);
}
