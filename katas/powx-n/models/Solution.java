// Squaring again and again gives x, x², x⁴ and so on. The power is the product of those that the
// binary digits of n select. O(log |n|) time, O(1) space.
class Solution {
    public double myPow(double x, int n) {
        double power = 1;
        double square = n < 0 ? 1 / x : x;
        // A long, since the smallest int has no positive counterpart.
        for (long exponent = Math.abs((long) n); exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) power *= square;
            square *= square;
        }
        return power;
    }
}
