// Keeps the lowest number that ends an increasing subsequence of each length, and updates that
// sorted list by binary search. O(n log n) time, O(n) space.
export function lengthOfLIS(nums: number[]): number {
  const lowestEnds: number[] = [];
  for (const value of nums) lowestEnds[firstAtLeast(lowestEnds, value)] = value;
  return lowestEnds.length;
}

function firstAtLeast(sorted: number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
