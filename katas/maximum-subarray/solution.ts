// Kadane's algorithm: the best subarray that ends at a number either extends the best one that ends
// just before, or starts afresh. O(n) time, O(1) space.
export function maxSubArray(nums: number[]): number {
  let best = -Infinity;
  let endingHere = 0;
  for (const number of nums) {
    endingHere = Math.max(endingHere + number, number);
    best = Math.max(best, endingHere);
  }
  return best;
}
