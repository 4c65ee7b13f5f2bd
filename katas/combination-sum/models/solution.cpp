#include <bits/stdc++.h>
using namespace std;

// Backtracking that builds each combination in rising order, so only once.
// Exponential time; O(target) extra space.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> found;
        vector<int> chosen;
        function<void(size_t, int)> extend = [&](size_t start, int remaining) {
            if (remaining == 0) found.push_back(chosen);
            for (size_t at = start; at < candidates.size() && candidates[at] <= remaining; at++) {
                chosen.push_back(candidates[at]);
                extend(at, remaining - candidates[at]);
                chosen.pop_back();
            }
        };
        extend(0, target);
        return found;
    }
};
