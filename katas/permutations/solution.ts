// Backtracking: fills each place with each number not yet used. O(n n!) time, O(n) extra space.
export function permute(nums: number[]): number[][] {
  const found: number[][] = [];
  const arranged: number[] = [];
  const isUsed = nums.map(() => false);

  function extend(): void {
    if (arranged.length === nums.length) found.push([...arranged]);
    for (let at = 0; at < nums.length; at++) {
      if (isUsed[at]) continue;
      isUsed[at] = true;
      arranged.push(nums[at]);
      extend();
      arranged.pop();
      isUsed[at] = false;
    }
  }

  extend();
  return found;
}
