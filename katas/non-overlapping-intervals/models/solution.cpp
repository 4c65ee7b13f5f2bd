#include <bits/stdc++.h>
using namespace std;

// Goes through the intervals by their ends, and keeps each that fits.
// O(n log n) time, O(log n) space.
class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        auto endsFirst = [](const auto& a, const auto& b) { return a[1] < b[1]; };
        sort(intervals.begin(), intervals.end(), endsFirst);
        int removed = 0, freeFrom = INT_MIN;
        for (const auto& interval : intervals) {
            if (interval[0] >= freeFrom) freeFrom = interval[1];
            else removed++;
        }
        return removed;
    }
};
