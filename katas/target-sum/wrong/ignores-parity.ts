// WA: (sum + target) / 2 is being rounded. If sum + target is odd, no choice of signs works.
export function findTargetSumWays(nums: number[], target: number): number {
  const plus = Math.floor(nums.reduce((sum, number) => sum + number, target) / 2);
  if (plus < 0) return 0;
  const ways = [1, ...new Array<number>(plus).fill(0)];
  for (const number of nums) {
    for (let sum = plus; sum >= number; sum--) ways[sum] += ways[sum - number];
  }
  return ways[plus];
}
