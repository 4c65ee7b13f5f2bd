import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

// In order of start, each interval either joins the latest merged one or begins a new one.
// O(n log n) time, O(n) space.
class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        List<int[]> merged = new ArrayList<>();
        int[] latest = null;
        for (int[] interval : intervals) {
            if (latest != null && interval[0] <= latest[1]) {
                latest[1] = Math.max(latest[1], interval[1]);
            } else {
                latest = interval.clone();
                merged.add(latest);
            }
        }
        return merged.toArray(new int[0][]);
    }
}
