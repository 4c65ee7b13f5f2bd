// Each round clears the lowest 1 bit. O(k) time for k such bits, and O(1) space.
class Solution {
    public int hammingWeight(int n) {
        int ones = 0;
        for (int rest = n; rest != 0; rest &= rest - 1) ones++;
        return ones;
    }
}
