// At each house, skip it or add it to the best haul from two houses back. O(n) time, O(1) space.
export function rob(nums: number[]): number {
  let bestBefore = 0;
  let best = 0;
  for (const money of nums) {
    [bestBefore, best] = [best, Math.max(best, bestBefore + money)];
  }
  return best;
}
