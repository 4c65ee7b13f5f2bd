// Reads each value as a link to that position. The repeated value is where the path from position 0
// enters its cycle, which Floyd's two pointers find. O(n) time, O(1) space.
export function findDuplicate(nums: number[]): number {
  let slow = 0;
  let fast = 0;
  do {
    slow = nums[slow];
    fast = nums[nums[fast]];
  } while (slow !== fast);
  let fromStart = 0;
  while (fromStart !== slow) {
    fromStart = nums[fromStart];
    slow = nums[slow];
  }
  return fromStart;
}
