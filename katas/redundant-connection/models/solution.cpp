#include <bits/stdc++.h>
using namespace std;

// Union-find: finds the first edge whose ends are joined already. Nearly O(n) time, O(n) space.
class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        parent.resize(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0);
        vector<int> size(parent.size(), 1);
        for (const auto& edge : edges) {
            int small = rootOf(edge[0]), large = rootOf(edge[1]);
            if (small == large) return edge;
            if (size[small] > size[large]) swap(small, large);
            parent[small] = large;
            size[large] += size[small];
        }
        return {};
    }

private:
    vector<int> parent;

    int rootOf(int node) {
        if (parent[node] != node) parent[node] = rootOf(parent[node]);
        return parent[node];
    }
};
