// Tracks which sums up to half the total some of the numbers reach. O(n · S) time, O(S) space.
export function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, value) => sum + value);
  if (total % 2 === 1) return false;
  const half = Math.floor(total / 2);
  const reachable: boolean[] = Array(half + 1).fill(false);
  reachable[0] = true;
  for (const value of nums) {
    // Downwards, so that no sum builds on one that already uses this number.
    for (let sum = half; sum >= value; sum--) reachable[sum] ||= reachable[sum - value];
  }
  return reachable[half];
}
