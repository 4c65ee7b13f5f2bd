#include <bits/stdc++.h>
using namespace std;

// The shared length is a signed sum of the distances from town 0 to four lowest common ancestors,
// which binary lifting finds. O((n + q) log n) time and O(n log n) space.
class Solution {
    static constexpr int LEVELS = 17;
    vector<array<int, LEVELS>> jumps;
    vector<int> depth, distance;

    // How far the routes from town 0 to a and to b run together.
    int together(int a, int b) {
        if (depth[a] < depth[b]) swap(a, b);
        for (int k = 0; k < LEVELS; k++)
            if ((depth[a] - depth[b]) >> k & 1) a = jumps[a][k];
        if (a == b) return distance[a];
        for (int k = LEVELS - 1; k >= 0; k--)
            if (jumps[a][k] != jumps[b][k]) a = jumps[a][k], b = jumps[b][k];
        return distance[jumps[a][0]];
    }

public:
    vector<int> sharedLengths(vector<vector<int>>& roads, vector<vector<int>>& pairs) {
        int towns = roads.size() + 1;
        vector<vector<pair<int, int>>> exits(towns);
        for (auto& road : roads) {
            exits[road[0]].push_back({road[1], road[2]});
            exits[road[1]].push_back({road[0], road[2]});
        }
        jumps.assign(towns, {});
        depth = distance = vector<int>(towns);
        vector<int> order{0};
        for (int i = 0; i < towns; i++) {
            int town = order[i];
            for (auto [next, length] : exits[town]) {
                if (next == jumps[town][0]) continue;
                jumps[next][0] = town;
                for (int k = 1; k < LEVELS; k++) jumps[next][k] = jumps[jumps[next][k - 1]][k - 1];
                depth[next] = depth[town] + 1;
                distance[next] = distance[town] + length;
                order.push_back(next);
            }
        }
        vector<int> lengths;
        for (auto& ends : pairs) {
            int a = ends[0], b = ends[1], c = ends[2], d = ends[3];
            lengths.push_back(abs(together(a, c) + together(b, d) - together(a, d) - together(b, c)));
        }
        return lengths;
    }
};
