import java.util.Arrays;
import java.util.Comparator;

// Goes through the intervals by their ends, and keeps each that fits. O(n log n) time, O(n) space.
class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[1]));
        int removed = 0;
        int freeFrom = Integer.MIN_VALUE;
        for (int[] interval : intervals) {
            if (interval[0] >= freeFrom) freeFrom = interval[1];
            else removed++;
        }
        return removed;
    }
}
