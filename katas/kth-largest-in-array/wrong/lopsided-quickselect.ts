// TLE: Each pass sets aside only one number when many are equal or in order, which is quadratic.
export function findKthLargest(nums: number[], k: number): number {
  for (;;) {
    const pivot = nums.pop()!;
    const above = nums.filter((number) => number >= pivot);
    if (above.length === k - 1) return pivot;
    if (above.length >= k) nums = above;
    else [nums, k] = [nums.filter((number) => number < pivot), k - above.length - 1];
  }
}
