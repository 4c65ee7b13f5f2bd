// Backtracking over the sorted candidates, trying each value once at each step.
// Exponential time; O(n) extra space.
export function combinationSum2(candidates: number[], target: number): number[][] {
  const rising = candidates.toSorted((a, b) => a - b);
  const found: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number, remaining: number): void {
    if (remaining === 0) found.push([...chosen]);
    for (let at = start; at < rising.length && rising[at] <= remaining; at++) {
      if (at > start && rising[at] === rising[at - 1]) continue;
      chosen.push(rising[at]);
      extend(at + 1, remaining - rising[at]);
      chosen.pop();
    }
  }

  extend(0, target);
  return found;
}
