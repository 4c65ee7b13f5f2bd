#include <bits/stdc++.h>
using namespace std;

// The first house or the last is left alone, and the rest is a row. O(n) time, O(1) space.
class Solution {
public:
    int rob(vector<int>& nums) {
        int houses = nums.size();
        if (houses == 1) return nums[0];
        return max(robRow(nums, 0, houses - 1), robRow(nums, 1, houses));
    }

private:
    int robRow(const vector<int>& nums, int start, int end) {
        int bestBefore = 0, best = 0;
        for (int house = start; house < end; house++) {
            int withThisHouse = bestBefore + nums[house];
            bestBefore = best;
            best = max(best, withThisHouse);
        }
        return best;
    }
};
