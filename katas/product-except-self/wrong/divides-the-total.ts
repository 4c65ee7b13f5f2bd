// WA: Dividing the whole product cannot give the answer at the position of a zero.
export function productExceptSelf(nums: number[]): number[] {
  const total = nums.reduce((product, number) => product * number);
  return nums.map((number) => number === 0 ? 0 : total / number);
}
