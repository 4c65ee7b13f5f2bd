// Tries every way to give each number to one of the groups. O(n · 2ⁿ) time.
export function canPartition(nums: number[]): boolean {
  for (let first = 0; first < 2 ** nums.length; first++) {
    const gap = nums.reduce((sum, value, i) => first & (1 << i) ? sum + value : sum - value, 0);
    if (gap === 0) return true;
  }
  return false;
}
