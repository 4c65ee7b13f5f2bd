// WA: The mean of the two lists' medians is not the median of all their numbers.
export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const medians = [nums1, nums2].filter((nums) => nums.length > 0)
    .map((nums) => (nums[(nums.length - 1) >> 1] + nums[nums.length >> 1]) / 2);
  return (medians[0] + medians.at(-1)!) / 2;
}
