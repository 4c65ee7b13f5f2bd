// Looks for each number in turn. O(n²) time.
export function missingNumber(nums: number[]): number {
  let wanted = 0;
  while (nums.includes(wanted)) wanted++;
  return wanted;
}
