#include <bits/stdc++.h>
using namespace std;

// Sweeps the queries from left to right, with a heap of the intervals that have begun, smallest on
// top. O(n log n + q log q) time, O(n + q) space.
class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end());
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return queries[a] < queries[b]; });

        using SizeAndRight = pair<int, int>;
        priority_queue<SizeAndRight, vector<SizeAndRight>, greater<>> begun;
        vector<int> sizes(queries.size(), -1);
        size_t next = 0;
        for (int position : order) {
            int query = queries[position];
            for (; next < intervals.size() && intervals[next][0] <= query; next++) {
                int left = intervals[next][0], right = intervals[next][1];
                begun.emplace(right - left + 1, right);
            }
            while (!begun.empty() && begun.top().second < query) begun.pop();
            if (!begun.empty()) sizes[position] = begun.top().first;
        }
        return sizes;
    }
};
