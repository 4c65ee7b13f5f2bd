// Squaring again and again gives x, x², x⁴ and so on. The power is the product of those that the
// binary digits of n select. O(log |n|) time, O(1) space.
export function myPow(x: number, n: number): number {
  let power = 1;
  let square = n < 0 ? 1 / x : x;
  for (let exponent = Math.abs(n); exponent > 0; exponent = Math.floor(exponent / 2)) {
    if (exponent % 2 === 1) power *= square;
    square *= square;
  }
  return power;
}
