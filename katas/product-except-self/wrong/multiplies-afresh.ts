// TLE: Multiplying all the others afresh for each position takes quadratic time.
export function productExceptSelf(nums: number[]): number[] {
  return nums.map((_, at) =>
    nums.reduce((product, number, other) => other === at ? product : product * number, 1)
  );
}
