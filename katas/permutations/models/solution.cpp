#include <bits/stdc++.h>
using namespace std;

// Backtracking: fills each place with each number not yet used. O(n n!) time, O(n) extra space.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> arranged;
        vector<bool> isUsed(nums.size());
        function<void()> extend = [&] {
            if (arranged.size() == nums.size()) found.push_back(arranged);
            for (size_t at = 0; at < nums.size(); at++) {
                if (isUsed[at]) continue;
                isUsed[at] = true;
                arranged.push_back(nums[at]);
                extend();
                arranged.pop_back();
                isUsed[at] = false;
            }
        };
        extend();
        return found;
    }
};
