// WA: The numbers are sorted as text, which puts 10 before 2. Give sort a comparison.
export function missingNumber(nums: number[]): number {
  const gap = nums.sort().findIndex((number, at) => number !== at);
  return gap < 0 ? nums.length : gap;
}
