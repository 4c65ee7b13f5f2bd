#include <bits/stdc++.h>
using namespace std;

// A heap holds the k nearest points so far, with the farthest on top. O(n log k) time, O(k) space.
class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<pair<int, vector<int>>> nearest;
        for (const auto& point : points) {
            nearest.emplace(point[0] * point[0] + point[1] * point[1], point);
            if (int(nearest.size()) > k) nearest.pop();
        }
        vector<vector<int>> chosen;
        for (; !nearest.empty(); nearest.pop()) chosen.push_back(nearest.top().second);
        return chosen;
    }
};
