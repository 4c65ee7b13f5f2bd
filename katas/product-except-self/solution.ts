// Each answer is the product of what comes before times the product of what comes after: one pass
// in each direction. O(n) time, and O(1) space beside the result.
export function productExceptSelf(nums: number[]): number[] {
  const products: number[] = [];
  let before = 1;
  for (const number of nums) {
    products.push(before);
    before *= number;
  }
  let after = 1;
  for (let at = nums.length - 1; at >= 0; at--) {
    products[at] *= after;
    after *= nums[at];
  }
  return products;
}
