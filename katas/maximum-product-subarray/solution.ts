// Keeps the highest and the lowest product that end at each number. O(n) time, O(1) space.
export function maxProduct(nums: number[]): number {
  let best = -Infinity;
  let highest = 1;
  let lowest = 1;
  for (const factor of nums) {
    const products = [factor, highest * factor, lowest * factor];
    highest = Math.max(...products);
    lowest = Math.min(...products);
    best = Math.max(best, highest);
  }
  return best;
}
