#include <bits/stdc++.h>
using namespace std;

// Prim's algorithm: the network grows by the nearest point outside it. Every point outside keeps
// the cost of its cheapest link in. O(n²) time, O(n) space.
class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        struct Point {
            int x, y, cost;
        };
        vector<Point> outside;
        for (const auto& point : points) outside.push_back({point[0], point[1], INT_MAX});
        Point newest = outside.back();
        outside.pop_back();
        int total = 0;
        while (!outside.empty()) {
            for (auto& [x, y, cost] : outside) {
                cost = min(cost, abs(x - newest.x) + abs(y - newest.y));
            }
            auto nearest = min_element(outside.begin(), outside.end(),
                                       [](Point a, Point b) { return a.cost < b.cost; });
            newest = *nearest;
            outside.erase(nearest);
            total += newest.cost;
        }
        return total;
    }
};
