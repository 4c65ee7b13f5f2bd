#include <bits/stdc++.h>
using namespace std;

// Remember where each number stood, and look up each new number's partner. O(n) time and space.
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<long long, int> positionOf;
        for (int position = 0; position < (int)nums.size(); position++) {
            long long number = nums[position];  // In the bonus tier, target - number can pass 32 bits.
            auto partner = positionOf.find(target - number);
            if (partner != positionOf.end()) return {partner->second, position};
            positionOf[number] = position;
        }
        return {};
    }
};
