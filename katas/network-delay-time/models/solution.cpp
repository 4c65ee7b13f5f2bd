#include <bits/stdc++.h>
using namespace std;

// Dijkstra's algorithm: a heap hands out arrivals in order of time, and only the first at each node
// is passed on. O(n + m log m) time, O(n + m) space.
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> linksFrom(n + 1);
        for (const auto& link : times) linksFrom[link[0]].emplace_back(link[1], link[2]);
        vector<bool> isReached(n + 1);
        int waiting = n;
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> arrivals;
        arrivals.emplace(0, k);
        while (!arrivals.empty()) {
            auto [time, node] = arrivals.top();
            arrivals.pop();
            if (isReached[node]) continue;
            isReached[node] = true;
            if (--waiting == 0) return time;
            for (auto [to, delay] : linksFrom[node]) arrivals.emplace(time + delay, to);
        }
        return -1;
    }
};
