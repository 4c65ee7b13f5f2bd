#include <bits/stdc++.h>
using namespace std;

// Keeps the highest and the lowest product that end at each number. O(n) time, O(1) space.
class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0], highest = 1, lowest = 1;
        for (int factor : nums) {
            tie(lowest, highest) = minmax({factor, highest * factor, lowest * factor});
            best = max(best, highest);
        }
        return best;
    }
};
