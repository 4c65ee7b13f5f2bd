import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

// In order of start, reuse the room that comes free soonest if it is ready, and otherwise add one.
// O(n log n) time, O(n) space.
class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        PriorityQueue<Integer> freeAt = new PriorityQueue<>(); // One time for each room.
        for (int[] meeting : intervals) {
            if (!freeAt.isEmpty() && freeAt.peek() <= meeting[0]) freeAt.remove();
            freeAt.add(meeting[1]);
        }
        return freeAt.size();
    }
}
