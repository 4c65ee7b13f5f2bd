// WA: Every number with the same value is left out, and not just the one at that position.
export function productExceptSelf(nums: number[]): number[] {
  const without = (value: number): number =>
    nums.reduce((product, number) => number === value ? product : product * number, 1);
  const products = new Map([...new Set(nums)].map((value) => [value, without(value)]));
  return nums.map((number) => products.get(number)!);
}
