import java.util.Arrays;

// A higher speed never takes longer, so binary search finds the first that is fast enough.
// O(n log M) time, where M is the largest pile, and O(1) space.
class Solution {
    public int minEatingSpeed(int[] piles, int h) {
        int low = 1, high = Arrays.stream(piles).max().getAsInt();
        while (low < high) {
            int speed = low + (high - low) / 2;
            long hours = 0;
            for (int pile : piles) hours += (pile - 1) / speed + 1;
            if (hours <= h) high = speed;
            else low = speed + 1;
        }
        return low;
    }
}
