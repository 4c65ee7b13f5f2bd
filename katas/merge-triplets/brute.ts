// Merges every set of triplets. O(2ⁿ) time.
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  let results = [[0, 0, 0]];
  for (const [a, b, c] of triplets) {
    results = results.flatMap((
      [x, y, z],
    ) => [[x, y, z], [Math.max(a, x), Math.max(b, y), Math.max(c, z)]]);
  }
  return results.some((result) => result.join() === target.join());
}
