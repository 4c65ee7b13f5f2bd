#include <bits/stdc++.h>
using namespace std;

// Keeps the intervals on either side of the new one, and merges the rest. O(n) time and space.
class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        int low = newInterval[0], high = newInterval[1];
        vector<vector<int>> merged;
        auto interval = intervals.begin();
        while (interval != intervals.end() && interval->back() < low) merged.push_back(*interval++);
        for (; interval != intervals.end() && interval->front() <= high; ++interval) {
            low = min(low, interval->front());
            high = max(high, interval->back());
        }
        merged.push_back({low, high});
        merged.insert(merged.end(), interval, intervals.end());
        return merged;
    }
};
