#include <bits/stdc++.h>
using namespace std;

// At each house, skip it or add it to the best haul from two houses back. O(n) time, O(1) space.
class Solution {
public:
    int rob(vector<int>& nums) {
        int bestBefore = 0, best = 0;
        for (int money : nums) {
            int withThisHouse = bestBefore + money;
            bestBefore = best;
            best = max(best, withThisHouse);
        }
        return best;
    }
};
