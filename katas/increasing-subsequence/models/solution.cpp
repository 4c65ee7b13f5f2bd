#include <bits/stdc++.h>
using namespace std;

// Keeps the lowest number that ends an increasing subsequence of each length, and updates that
// sorted list by binary search. O(n log n) time, O(n) space.
class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> lowestEnds;
        for (int value : nums) {
            auto place = lower_bound(lowestEnds.begin(), lowestEnds.end(), value);
            if (place == lowestEnds.end()) lowestEnds.push_back(value);
            else *place = value;
        }
        return lowestEnds.size();
    }
};
