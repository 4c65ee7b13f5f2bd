// TLE: Equal candidates are tried in every way, and the repeats are dropped only afterwards.
export function combinationSum2(candidates: number[], target: number): number[][] {
  const rising = candidates.toSorted((a, b) => a - b);
  const found = new Map<string, number[]>();
  const extend = (start: number, chosen: number[], remaining: number): void => {
    if (remaining === 0) found.set(chosen.join(), chosen);
    for (let at = start; at < rising.length && rising[at] <= remaining; at++) {
      extend(at + 1, [...chosen, rising[at]], remaining - rising[at]);
    }
  };
  extend(0, [], target);
  return [...found.values()];
}
