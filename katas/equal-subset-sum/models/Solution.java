import java.util.Arrays;

// Tracks which sums up to half the total some of the numbers reach. O(n · S) time, O(S) space.
class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 == 1) return false;
        int half = total / 2;
        boolean[] reachable = new boolean[half + 1];
        reachable[0] = true;
        for (int value : nums) {
            // Downwards, so that no sum builds on one that already uses this number.
            for (int sum = half; sum >= value; sum--) reachable[sum] |= reachable[sum - value];
        }
        return reachable[half];
    }
}
