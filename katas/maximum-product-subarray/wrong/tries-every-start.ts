// TLE: Multiplying onwards from every start takes quadratic time.
export function maxProduct(nums: number[]): number {
  let best = -Infinity;
  for (let start = 0; start < nums.length; start++) {
    let product = 1;
    for (let last = start; last < nums.length; last++) {
      product *= nums[last];
      if (product > best) best = product;
    }
  }
  return best;
}
