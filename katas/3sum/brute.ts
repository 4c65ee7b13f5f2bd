// Tries every three positions, and drops the repeats. O(n³) time.
export function threeSum(nums: number[]): number[][] {
  const triples = new Map<string, number[]>();
  for (const [i, a] of nums.entries()) {
    for (const [j, b] of nums.slice(0, i).entries()) {
      for (const c of nums.slice(0, j)) {
        if (a + b + c === 0) triples.set([a, b, c].sort().join(), [a, b, c]);
      }
    }
  }
  return [...triples.values()];
}
