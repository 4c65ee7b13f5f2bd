// One half of the range is always sorted, and its ends tell whether the target is in it.
// O(log n) time and O(1) space.
export function search(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    const isLeftSorted = nums[low] <= nums[middle];
    const goesLeft = isLeftSorted
      ? nums[low] <= target && target < nums[middle]
      : !(nums[middle] < target && target <= nums[high]);
    if (goesLeft) high = middle - 1;
    else low = middle + 1;
  }
  return -1;
}
