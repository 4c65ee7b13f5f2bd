// Tries every pair of values as the ends, and counts the different values between. O(n³) time.
export function longestConsecutive(nums: number[]): number {
  const values = [...new Set(nums)];
  const countFrom = (low: number, high: number): number =>
    values.filter((value) => low <= value && value <= high).length;
  const runs = values.flatMap((low) =>
    values.map((high) => countFrom(low, high) === high - low + 1 ? high - low + 1 : 0)
  );
  return Math.max(0, ...runs);
}
