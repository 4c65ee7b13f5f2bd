// Multiplies the other numbers afresh for each position. O(n²) time.
export function productExceptSelf(nums: number[]): number[] {
  return nums.map((_, at) => nums.toSpliced(at, 1).reduce((product, number) => product * number));
}
