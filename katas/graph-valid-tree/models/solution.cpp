#include <bits/stdc++.h>
using namespace std;

// A graph is a tree exactly if it has n - 1 edges and is connected. O(n) time and space.
class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (int(edges.size()) != n - 1) return false;
        vector<vector<int>> neighbors(n);
        for (const auto& edge : edges) {
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }
        unordered_set<int> reached{0};
        queue<int> pending;
        for (pending.push(0); !pending.empty(); pending.pop()) {
            for (int neighbor : neighbors[pending.front()]) {
                if (reached.insert(neighbor).second) pending.push(neighbor);
            }
        }
        return int(reached.size()) == n;
    }
};
