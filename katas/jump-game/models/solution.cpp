#include <bits/stdc++.h>
using namespace std;

// The positions that can be reached have no gaps, so the furthest of them says it all.
// O(n) time, O(1) space.
class Solution {
public:
    bool canJump(vector<int>& nums) {
        int positions = nums.size();
        int furthest = 0;
        for (int position = 0; position < positions; position++) {
            if (position > furthest) return false;
            furthest = max(furthest, position + nums[position]);
        }
        return true;
    }
};
