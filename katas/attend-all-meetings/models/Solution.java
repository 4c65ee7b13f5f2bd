import java.util.Arrays;
import java.util.Comparator;

// In order of their starts, only neighbours need comparing. O(n log n) time, O(n) space.
class Solution {
    public boolean canAttendMeetings(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        for (int i = 1; i < intervals.length; i++) {
            if (intervals[i][0] < intervals[i - 1][1]) return false;
        }
        return true;
    }
}
