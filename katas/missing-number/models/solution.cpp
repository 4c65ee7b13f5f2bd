#include <bits/stdc++.h>
using namespace std;

// XORs the whole range with the list: every number cancels itself but the missing one.
// O(n) time and O(1) space.
class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int n = nums.size();
        int unpaired = n;
        for (int position = 0; position < n; position++) unpaired ^= position ^ nums[position];
        return unpaired;
    }
};
