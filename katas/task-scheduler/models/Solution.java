import java.util.*;

// Always runs the ready letter with the most tasks left; the others wait in a queue.
// O(t log 26) time for t tasks, O(26) space.
class Solution {
    private record Cooling(int left, int readyAt) {}

    public int leastInterval(char[] tasks, int n) {
        Map<Character, Integer> counts = new HashMap<>();
        for (char task : tasks) counts.merge(task, 1, Integer::sum);
        PriorityQueue<Integer> ready = new PriorityQueue<>(Comparator.reverseOrder());
        ready.addAll(counts.values());
        Queue<Cooling> cooling = new ArrayDeque<>();
        int time = 0;
        while (!ready.isEmpty() || !cooling.isEmpty()) {
            if (ready.isEmpty()) time = cooling.peek().readyAt();
            if (!cooling.isEmpty() && cooling.peek().readyAt() == time) {
                ready.add(cooling.remove().left());
            }
            int left = ready.remove() - 1;
            time++;
            if (left > 0) cooling.add(new Cooling(left, time + n));
        }
        return time;
    }
}
