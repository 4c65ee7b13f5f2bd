import java.util.Arrays;

// Union-find: finds the first edge whose ends are joined already. Nearly O(n) time, O(n) space.
class Solution {
    private int[] parent, size;

    public int[] findRedundantConnection(int[][] edges) {
        parent = new int[edges.length + 1];
        size = new int[edges.length + 1];
        Arrays.setAll(parent, node -> node);
        Arrays.fill(size, 1);
        for (int[] edge : edges) {
            int a = rootOf(edge[0]), b = rootOf(edge[1]);
            if (a == b) return edge;
            if (size[a] <= size[b]) attach(a, b);
            else attach(b, a);
        }
        return new int[0];
    }

    private int rootOf(int node) {
        if (parent[node] != node) parent[node] = rootOf(parent[node]);
        return parent[node];
    }

    private void attach(int small, int large) {
        parent[small] = large;
        size[large] += size[small];
    }
}
