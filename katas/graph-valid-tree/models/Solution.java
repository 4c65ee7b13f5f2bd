import java.util.*;

// A graph is a tree exactly if it has n - 1 edges and is connected. O(n) time and space.
class Solution {
    public boolean validTree(int n, int[][] edges) {
        if (edges.length != n - 1) return false;
        List<List<Integer>> neighbors = new ArrayList<>();
        for (int node = 0; node < n; node++) neighbors.add(new ArrayList<>());
        for (int[] edge : edges) {
            neighbors.get(edge[0]).add(edge[1]);
            neighbors.get(edge[1]).add(edge[0]);
        }
        Set<Integer> reached = new HashSet<>(List.of(0));
        Queue<Integer> queue = new ArrayDeque<>(reached);
        while (!queue.isEmpty()) {
            for (int neighbor : neighbors.get(queue.remove())) {
                if (reached.add(neighbor)) queue.add(neighbor);
            }
        }
        return reached.size() == n;
    }
}
