import java.util.Arrays;

// The best way to pay a sum is one last coin after the best way to pay the rest.
// O(coins * amount) time, O(amount) space.
class Solution {
    public int coinChange(int[] coins, int amount) {
        int impossible = amount + 1; // More coins than any payment takes, and safe to add 1 to.
        int[] fewest = new int[amount + 1];
        Arrays.fill(fewest, impossible);
        fewest[0] = 0;
        for (int sum = 1; sum <= amount; sum++) {
            for (int coin : coins) {
                if (coin <= sum) fewest[sum] = Math.min(fewest[sum], fewest[sum - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
