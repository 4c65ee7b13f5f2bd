import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

// Each key's versions arrive in order of time, so binary search finds the one in force.
// O(1) time for set, O(log n) for get, and O(n) space.
class TimeMap {
    private record Version(int timestamp, String value) {}

    private final Map<String, List<Version>> histories = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        histories.computeIfAbsent(key, unused -> new ArrayList<>())
            .add(new Version(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Version> history = histories.getOrDefault(key, List.of());
        // The search ends on the first version that is too late.
        int low = 0, high = history.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (history.get(middle).timestamp() <= timestamp) low = middle + 1;
            else high = middle;
        }
        return low == 0 ? "" : history.get(low - 1).value();
    }
}
