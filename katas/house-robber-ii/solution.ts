// The first house or the last is left alone, and the rest is a row. O(n) time, O(1) space.
export function rob(nums: number[]): number {
  const robRow = (start: number, end: number): number => {
    let bestBefore = 0;
    let best = 0;
    for (let house = start; house < end; house++) {
      [bestBefore, best] = [best, Math.max(best, bestBefore + nums[house])];
    }
    return best;
  };
  if (nums.length === 1) return nums[0];
  return Math.max(robRow(0, nums.length - 1), robRow(1, nums.length));
}
