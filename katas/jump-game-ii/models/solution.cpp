#include <bits/stdc++.h>
using namespace std;

// Breadth-first search with no queue: the positions that need a given number of jumps form one
// stretch, and its furthest landing ends the next. O(n) time, O(1) space.
class Solution {
public:
    int jump(vector<int>& nums) {
        int positions = nums.size();
        int jumps = 0, stretchEnd = 0, furthest = 0;
        for (int position = 0; position < positions; position++) {
            if (position > stretchEnd) {
                jumps++;
                stretchEnd = furthest;
            }
            furthest = max(furthest, position + nums[position]);
        }
        return jumps;
    }
};
