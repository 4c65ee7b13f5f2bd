import java.util.Arrays;

// Union-find: each merge of two groups leaves one fewer. Nearly O(n + E) time, O(n) space.
class Solution {
    private int[] parent, size;

    public int countComponents(int n, int[][] edges) {
        parent = new int[n];
        size = new int[n];
        Arrays.setAll(parent, node -> node);
        Arrays.fill(size, 1);
        int components = n;
        for (int[] edge : edges) {
            int a = rootOf(edge[0]), b = rootOf(edge[1]);
            if (a == b) continue;
            if (size[a] <= size[b]) attach(a, b);
            else attach(b, a);
            components--;
        }
        return components;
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
