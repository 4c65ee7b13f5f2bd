#include <bits/stdc++.h>
using namespace std;

// Union-find: each merge of two groups leaves one fewer. Nearly O(n + E) time, O(n) space.
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        vector<int> size(n, 1);
        int components = n;
        for (const auto& edge : edges) {
            int small = rootOf(edge[0]), large = rootOf(edge[1]);
            if (small == large) continue;
            if (size[small] > size[large]) swap(small, large);
            parent[small] = large;
            size[large] += size[small];
            components--;
        }
        return components;
    }

private:
    vector<int> parent;

    int rootOf(int node) {
        if (parent[node] != node) parent[node] = rootOf(parent[node]);
        return parent[node];
    }
};
