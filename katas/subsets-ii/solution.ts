// Backtracking over the sorted numbers, trying each value once at each step.
// O(n) time for each subset, O(n) extra space.
export function subsetsWithDup(nums: number[]): number[][] {
  const rising = nums.toSorted((a, b) => a - b);
  const found: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number): void {
    found.push([...chosen]);
    for (let at = start; at < rising.length; at++) {
      if (at > start && rising[at] === rising[at - 1]) continue;
      chosen.push(rising[at]);
      extend(at + 1);
      chosen.pop();
    }
  }

  extend(0);
  return found;
}
