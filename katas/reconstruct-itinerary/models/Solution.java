import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

// Hierholzer's algorithm: always fly to the earliest airport, and write an airport down when it has
// no tickets left. That gives the journey backwards. O(n log n) time, O(n) space.
class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, Queue<String>> destinations = new HashMap<>();
        for (List<String> ticket : tickets) {
            destinations.computeIfAbsent(ticket.get(0), from -> new PriorityQueue<>())
                    .add(ticket.get(1));
        }
        List<String> journey = new ArrayList<>();
        visit("JFK", destinations, journey);
        Collections.reverse(journey);
        return journey;
    }

    private void visit(
            String airport, Map<String, Queue<String>> destinations, List<String> backwards) {
        Queue<String> unused = destinations.get(airport);
        while (unused != null && !unused.isEmpty()) visit(unused.remove(), destinations, backwards);
        backwards.add(airport);
    }
}
