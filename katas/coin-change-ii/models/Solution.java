// Allows one more coin value at a time, and counts the ways to make every total.
// O(amount · n) time and O(amount) space.
class Solution {
    public int change(int amount, int[] coins) {
        // A count may wrap round, but not one that the answer depends on.
        int[] ways = new int[amount + 1];
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) ways[total] += ways[total - coin];
        }
        return ways[amount];
    }
}
