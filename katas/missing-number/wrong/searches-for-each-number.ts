// TLE: Searching the list for each number of the range takes quadratic time.
export function missingNumber(nums: number[]): number {
  let wanted = 0;
  while (nums.some((number) => number === wanted)) wanted++;
  return wanted;
}
