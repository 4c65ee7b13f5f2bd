#include <bits/stdc++.h>
using namespace std;

// In order of start, reuse the room that comes free soonest if it is ready, and otherwise add one.
// O(n log n) time, O(n) space.
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        priority_queue<int, vector<int>, greater<int>> freeAt;  // One time for each room.
        for (const auto& meeting : intervals) {
            if (!freeAt.empty() && freeAt.top() <= meeting[0]) freeAt.pop();
            freeAt.push(meeting[1]);
        }
        return freeAt.size();
    }
};
