// Adds up every subarray. O(n³) time.
export function maxSubArray(nums: number[]): number {
  const sums = nums.flatMap((_, last) =>
    nums.slice(0, last + 1).map((_, first) => nums.slice(first, last + 1).reduce((a, b) => a + b))
  );
  return Math.max(...sums);
}
