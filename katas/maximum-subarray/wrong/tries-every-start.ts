// TLE: Trying every start with every end takes quadratic time.
export function maxSubArray(nums: number[]): number {
  let best = -Infinity;
  for (let first = 0; first < nums.length; first++) {
    let sum = 0;
    for (const number of nums.slice(first)) best = Math.max(best, sum += number);
  }
  return best;
}
