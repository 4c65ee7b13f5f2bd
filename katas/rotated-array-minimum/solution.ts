// If the middle is above the range's last number, the minimum is after it. Otherwise it is not.
// O(log n) time and O(1) space.
export function findMin(nums: number[]): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] > nums[high]) low = middle + 1;
    else high = middle;
  }
  return nums[low];
}
