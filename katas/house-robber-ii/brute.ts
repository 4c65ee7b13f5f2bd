// Tries every set of houses that holds no two neighbours. O(n² · 2ⁿ) time.
export function rob(nums: number[]): number {
  let best = 0;
  for (let set = 0; set < 2 ** nums.length; set++) {
    const robbed = [...nums.keys()].filter((house) => set & (1 << house));
    const clashes = robbed.some((a) => robbed.some((b) => a !== b && (a + 1) % nums.length === b));
    if (!clashes) best = Math.max(best, robbed.reduce((sum, house) => sum + nums[house], 0));
  }
  return best;
}
