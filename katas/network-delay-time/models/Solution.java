import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

// Dijkstra's algorithm: a heap hands out arrivals in order of time, and only the first at each node
// is passed on. O(n + m log m) time, O(n + m) space.
class Solution {
    private record Link(int to, int delay) {}

    private record Arrival(int time, int node) {}

    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<Link>> linksFrom = new ArrayList<>();
        for (int node = 0; node <= n; node++) linksFrom.add(new ArrayList<>());
        for (int[] link : times) linksFrom.get(link[0]).add(new Link(link[1], link[2]));
        Set<Integer> reached = new HashSet<>();
        Queue<Arrival> arrivals = new PriorityQueue<>(Comparator.comparingInt(Arrival::time));
        arrivals.add(new Arrival(0, k));
        while (!arrivals.isEmpty()) {
            Arrival arrival = arrivals.remove();
            if (!reached.add(arrival.node())) continue;
            if (reached.size() == n) return arrival.time();
            for (Link link : linksFrom.get(arrival.node())) {
                arrivals.add(new Arrival(arrival.time() + link.delay(), link.to()));
            }
        }
        return -1;
    }
}
