import java.util.ArrayList;
import java.util.List;

// Keeps the intervals on either side of the new one, and merges the rest. O(n) time and space.
class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        int low = newInterval[0];
        int high = newInterval[1];
        List<int[]> merged = new ArrayList<>();
        int next = 0;
        while (next < intervals.length && intervals[next][1] < low) merged.add(intervals[next++]);
        for (; next < intervals.length && intervals[next][0] <= high; next++) {
            low = Math.min(low, intervals[next][0]);
            high = Math.max(high, intervals[next][1]);
        }
        merged.add(new int[] {low, high});
        while (next < intervals.length) merged.add(intervals[next++]);
        return merged.toArray(new int[0][]);
    }
}
