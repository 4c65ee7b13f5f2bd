// TLE: Comparing every pair of numbers takes quadratic time.
export function findDuplicate(nums: number[]): number {
  for (let first = 0;; first++) {
    for (let second = first + 1; second < nums.length; second++) {
      if (nums[first] === nums[second]) return nums[first];
    }
  }
}
