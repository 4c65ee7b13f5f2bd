// WA: Cancelling 1 to n with XOR works only if the value occurs exactly twice.
export function findDuplicate(nums: number[]): number {
  return nums.reduce((left, value, position) => left ^ value ^ position, 0);
}
