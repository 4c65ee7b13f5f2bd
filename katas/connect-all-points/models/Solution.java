import java.util.Arrays;

// Prim's algorithm: the network grows by the nearest point outside it. Every point outside keeps
// the cost of its cheapest link in. O(n²) time, O(n) space.
class Solution {
    public int minCostConnectPoints(int[][] points) {
        boolean[] isInside = new boolean[points.length];
        int[] costs = new int[points.length];
        Arrays.fill(costs, Integer.MAX_VALUE);
        int newest = 0, total = 0;
        for (int links = 1; links < points.length; links++) {
            isInside[newest] = true;
            int nearest = -1;
            for (int at = 0; at < points.length; at++) {
                if (isInside[at]) continue;
                costs[at] = Math.min(costs[at], distance(points[at], points[newest]));
                if (nearest < 0 || costs[at] < costs[nearest]) nearest = at;
            }
            total += costs[nearest];
            newest = nearest;
        }
        return total;
    }

    private int distance(int[] one, int[] other) {
        return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
    }
}
