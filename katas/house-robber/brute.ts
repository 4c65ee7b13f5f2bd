// Tries every set of houses that holds no two neighbours. O(n · 2ⁿ) time.
export function rob(nums: number[]): number {
  let best = 0;
  for (let robbed = 0; robbed < 2 ** nums.length; robbed++) {
    if (robbed & (robbed << 1)) continue;
    const haul = nums.filter((_, house) => robbed & (1 << house));
    best = Math.max(best, haul.reduce((sum, money) => sum + money, 0));
  }
  return best;
}
