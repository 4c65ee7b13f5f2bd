#include <bits/stdc++.h>
using namespace std;

// Backtracking: extends a subset only with later numbers. O(n 2^n) time, O(n) extra space.
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> chosen;
        function<void(size_t)> extend = [&](size_t start) {
            found.push_back(chosen);
            for (size_t at = start; at < nums.size(); at++) {
                chosen.push_back(nums[at]);
                extend(at + 1);
                chosen.pop_back();
            }
        };
        extend(0);
        return found;
    }
};
