// WA: The smallest balloon is always burst first, which is not always best.
export function maxCoins(nums: number[]): number {
  let coins = 0;
  while (nums.length > 0) {
    const at = nums.indexOf(Math.min(...nums));
    coins += (nums[at - 1] ?? 1) * nums[at] * (nums[at + 1] ?? 1);
    nums.splice(at, 1);
  }
  return coins;
}
