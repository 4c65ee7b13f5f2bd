import java.util.Arrays;

// A triplet that exceeds the target anywhere can never be used, and any other does no harm, so
// merge all the others. O(n) time, O(1) space.
class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int[] merged = new int[3];
        for (int[] triplet : triplets) {
            if (triplet[0] > target[0] || triplet[1] > target[1] || triplet[2] > target[2]) {
                continue;
            }
            Arrays.setAll(merged, place -> Math.max(merged[place], triplet[place]));
        }
        return Arrays.equals(merged, target);
    }
}
