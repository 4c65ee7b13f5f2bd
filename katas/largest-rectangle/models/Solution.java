import java.util.ArrayDeque;
import java.util.Deque;

// A stack holds the rectangles that can still grow, lowest at the bottom. O(n) time and space.
// The result is a long for the bonus tier. Within the usual limits an int holds it.
class Solution {
    public long largestRectangleArea(int[] heights) {
        Deque<int[]> growing = new ArrayDeque<>(); // {start, height}
        long largest = 0;
        for (int position = 0; position <= heights.length; position++) {
            // A bar of height 0 after the last one ends all the rectangles that are left.
            int height = position < heights.length ? heights[position] : 0;
            int start = position;
            while (!growing.isEmpty() && growing.peek()[1] >= height) {
                int[] ended = growing.pop();
                start = ended[0];
                largest = Math.max(largest, (long) (position - start) * ended[1]);
            }
            growing.push(new int[] {start, height});
        }
        return largest;
    }
}
