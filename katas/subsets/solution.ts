// Backtracking: extends a subset only with later numbers. O(n 2^n) time, O(n) extra space.
export function subsets(nums: number[]): number[][] {
  const found: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number): void {
    found.push([...chosen]);
    for (let at = start; at < nums.length; at++) {
      chosen.push(nums[at]);
      extend(at + 1);
      chosen.pop();
    }
  }

  extend(0);
  return found;
}
