import java.util.Arrays;

// Bellman and Ford's algorithm, stopped early: each round allows one more flight, and builds only
// on the round before. O(k · (n + m)) time, O(n) space.
class Solution {
    // Above any total, with room to add a price.
    private static final int UNREACHED = Integer.MAX_VALUE / 2;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] cheapest = new int[n];
        Arrays.fill(cheapest, UNREACHED);
        cheapest[src] = 0;
        for (int stops = 0; stops <= k; stops++) {
            int[] before = cheapest.clone();
            for (int[] flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                cheapest[to] = Math.min(cheapest[to], before[from] + price);
            }
        }
        return cheapest[dst] == UNREACHED ? -1 : cheapest[dst];
    }
}
