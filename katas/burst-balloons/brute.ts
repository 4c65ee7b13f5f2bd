// Tries every order. O(n!) time.
export function maxCoins(nums: number[]): number {
  const totals = nums.map((number, at) =>
    (nums[at - 1] ?? 1) * number * (nums[at + 1] ?? 1) + maxCoins(nums.toSpliced(at, 1))
  );
  return Math.max(0, ...totals);
}
