// Reads each bit mask as a choice of signs. O(n · 2ⁿ) time.
export function findTargetSumWays(nums: number[], target: number): number {
  let ways = 0;
  for (let signs = 0; signs < 2 ** nums.length; signs++) {
    const sum = nums.reduce((sum, number, at) => sum + ((signs >> at) & 1 ? -number : number), 0);
    if (sum === target) ways++;
  }
  return ways;
}
