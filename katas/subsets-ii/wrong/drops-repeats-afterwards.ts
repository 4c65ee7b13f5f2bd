// TLE: All 2ⁿ sets of positions are tried, and the repeats are dropped only afterwards.
export function subsetsWithDup(nums: number[]): number[][] {
  const rising = nums.toSorted((a, b) => a - b);
  const found = new Map<string, number[]>();
  const extend = (start: number, chosen: number[]): void => {
    found.set(chosen.join(), chosen);
    for (let at = start; at < rising.length; at++) extend(at + 1, [...chosen, rising[at]]);
  };
  extend(0, []);
  return [...found.values()];
}
