// Combine all the numbers with exclusive or. Order does not matter and x ^ x = 0, so the pairs
// cancel and the lone number is left. O(n) time, O(1) space.
export function singleNumber(nums: number[]): number {
  return nums.reduce((unpaired, number) => unpaired ^ number, 0);
}

export const solution = singleNumber;
