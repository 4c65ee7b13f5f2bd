// Backtracking that builds each combination in rising order, so only once.
// Exponential time; O(target) extra space.
export function combinationSum(candidates: number[], target: number): number[][] {
  const rising = candidates.toSorted((a, b) => a - b);
  const found: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number, remaining: number): void {
    if (remaining === 0) found.push([...chosen]);
    for (let at = start; at < rising.length && rising[at] <= remaining; at++) {
      chosen.push(rising[at]);
      extend(at, remaining - rising[at]);
      chosen.pop();
    }
  }

  extend(0, target);
  return found;
}
