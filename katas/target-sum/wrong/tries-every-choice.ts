// TLE: Trying both signs at every position takes 2ⁿ steps, though few different sums come up.
export function findTargetSumWays(nums: number[], target: number): number {
  function ways(at: number, sum: number): number {
    if (at === nums.length) return sum === target ? 1 : 0;
    return ways(at + 1, sum + nums[at]) + ways(at + 1, sum - nums[at]);
  }
  return ways(0, 0);
}
