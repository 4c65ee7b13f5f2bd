#include <bits/stdc++.h>
using namespace std;

// Backtracking over the sorted numbers, trying each value once at each step.
// O(n) time for each subset, O(n) extra space.
class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        vector<int> chosen;
        function<void(size_t)> extend = [&](size_t start) {
            found.push_back(chosen);
            for (size_t at = start; at < nums.size(); at++) {
                if (at > start && nums[at] == nums[at - 1]) continue;
                chosen.push_back(nums[at]);
                extend(at + 1);
                chosen.pop_back();
            }
        };
        extend(0);
        return found;
    }
};
