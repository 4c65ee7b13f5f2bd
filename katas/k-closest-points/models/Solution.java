import java.util.*;

// A heap holds the k nearest points so far, with the farthest on top. O(n log k) time, O(k) space.
class Solution {
    public int[][] kClosest(int[][] points, int k) {
        PriorityQueue<int[]> nearest =
            new PriorityQueue<>(Comparator.comparingInt(Solution::squaredDistance).reversed());
        for (int[] point : points) {
            nearest.add(point);
            if (nearest.size() > k) nearest.remove();
        }
        return nearest.toArray(new int[0][]);
    }

    private static int squaredDistance(int[] point) {
        return point[0] * point[0] + point[1] * point[1];
    }
}
