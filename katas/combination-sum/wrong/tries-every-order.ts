// TLE: Each combination is built in every order, and the repeats are dropped only afterwards.
export function combinationSum(candidates: number[], target: number): number[][] {
  const found = new Map<string, number[]>();
  const extend = (chosen: number[], remaining: number): void => {
    if (remaining === 0) found.set(chosen.toSorted().join(), chosen);
    for (const candidate of candidates) {
      if (candidate <= remaining) extend([...chosen, candidate], remaining - candidate);
    }
  };
  extend([], target);
  return [...found.values()];
}
