// Tries every series of jumps. Exponential time.
export function jump(nums: number[]): number {
  if (nums.length === 1) return 0;
  return 1 + Math.min(...nums.slice(1, nums[0] + 1).map((_, at) => jump(nums.slice(at + 1))));
}
