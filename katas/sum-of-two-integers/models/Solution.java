// XOR adds without carrying, and AND finds the carries, which are added in the same way.
// At most 32 rounds, and O(1) space.
class Solution {
    public int getSum(int a, int b) {
        int sum = a, carries = b;
        while (carries != 0) {
            int bothSet = sum & carries;
            sum ^= carries;
            carries = bothSet << 1;
        }
        return sum;
    }
}
