// Sorts, fixes the smallest number, and finds the other two with two pointers.
// O(n^2) time; no extra space but the sort's.
export function threeSum(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  const triples: number[][] = [];
  for (let first = 0; first < nums.length && nums[first] <= 0; first++) {
    if (first > 0 && nums[first] === nums[first - 1]) continue;
    let [left, right] = [first + 1, nums.length - 1];
    while (left < right) {
      const sum = nums[first] + nums[left] + nums[right];
      if (sum < 0) left++;
      else if (sum > 0) right--;
      else {
        triples.push([nums[first], nums[left], nums[right]]);
        left++;
        while (left < right && nums[left] === nums[left - 1]) left++;
      }
    }
  }
  return triples;
}
