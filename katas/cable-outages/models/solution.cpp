#include <bits/stdc++.h>
using namespace std;

// With all plants merged into one root, only a bridge cuts anything off: the houses below it in a
// depth-first search. O(n + m) time and space.
class Solution {
public:
    vector<int> housesCutOff(string sites, vector<vector<int>>& cables) {
        int root = sites.size(), clock = 0;
        auto nodeOf = [&](int site) { return sites[site] == 'P' ? root : site; };
        vector<vector<pair<int, int>>> exits(root + 1);
        for (int cable = 0; cable < ssize(cables); cable++) {
            int a = nodeOf(cables[cable][0]), b = nodeOf(cables[cable][1]);
            exits[a].push_back({b, cable});
            exits[b].push_back({a, cable});
        }
        vector<int> losses(cables.size()), arrival(root + 1), earliest(root + 1);
        // Returns the houses in the node's subtree.
        function<int(int, int)> explore = [&](int node, int entry) {
            earliest[node] = arrival[node] = ++clock;
            int houses = node != root && sites[node] == 'H';
            for (auto [to, cable] : exits[node]) {
                if (cable == entry) continue;
                if (arrival[to]) {
                    earliest[node] = min(earliest[node], arrival[to]);
                    continue;
                }
                int below = explore(to, cable);
                if (earliest[to] > arrival[node]) losses[cable] = below;
                houses += below;
                earliest[node] = min(earliest[node], earliest[to]);
            }
            return houses;
        };
        explore(root, -1);
        return losses;
    }
};
