// Takes every set of positions, and drops the repeats. O(n log n · 2ⁿ) time.
export function subsetsWithDup(nums: number[]): number[][] {
  const found = new Map<string, number[]>();
  for (let mask = 0; mask < 2 ** nums.length; mask++) {
    const subset = nums.filter((_, at) => mask >> at & 1);
    found.set(subset.toSorted().join(), subset);
  }
  return [...found.values()];
}
