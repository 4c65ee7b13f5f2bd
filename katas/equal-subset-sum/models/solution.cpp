#include <bits/stdc++.h>
using namespace std;

// Tracks which sums up to half the total some of the numbers reach. O(n · S) time, O(S) space.
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 == 1) return false;
        int half = total / 2;
        vector<bool> reachable(half + 1);
        reachable[0] = true;
        for (int value : nums) {
            // Downwards, so that no sum builds on one that already uses this number.
            for (int sum = half; sum >= value; sum--) {
                if (reachable[sum - value]) reachable[sum] = true;
            }
        }
        return reachable[half];
    }
};
