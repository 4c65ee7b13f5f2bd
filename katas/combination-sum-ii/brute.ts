// Takes every set of positions, and keeps one of each that has the right sum. O(n · 2ⁿ) time.
export function combinationSum2(candidates: number[], target: number): number[][] {
  const found = new Map<string, number[]>();
  for (let mask = 0; mask < 2 ** candidates.length; mask++) {
    const chosen = candidates.filter((_, at) => mask >> at & 1);
    if (chosen.reduce((a, b) => a + b, 0) === target) found.set(chosen.toSorted().join(), chosen);
  }
  return [...found.values()];
}
