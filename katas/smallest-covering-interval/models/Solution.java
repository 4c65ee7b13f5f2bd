import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

// Sweeps the queries from left to right, with a heap of the intervals that have begun, smallest on
// top. O(n log n + q log q) time, O(n + q) space.
class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        int[] sortedQueries = queries.clone();
        Arrays.sort(sortedQueries);
        PriorityQueue<int[]> begun = new PriorityQueue<>(Comparator.comparingInt(Solution::size));
        Map<Integer, Integer> sizeAt = new HashMap<>();
        int next = 0;
        for (int query : sortedQueries) {
            while (next < intervals.length && intervals[next][0] <= query) {
                begun.add(intervals[next++]);
            }
            while (!begun.isEmpty() && begun.peek()[1] < query) begun.poll();
            sizeAt.put(query, begun.isEmpty() ? -1 : size(begun.peek()));
        }
        return Arrays.stream(queries).map(sizeAt::get).toArray();
    }

    private static int size(int[] interval) {
        return interval[1] - interval[0] + 1;
    }
}
