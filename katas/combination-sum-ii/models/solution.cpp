#include <bits/stdc++.h>
using namespace std;

// Backtracking over the sorted candidates, trying each value once at each step.
// Exponential time; O(n) extra space.
class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> found;
        vector<int> chosen;
        function<void(size_t, int)> extend = [&](size_t start, int remaining) {
            if (remaining == 0) found.push_back(chosen);
            for (size_t at = start; at < candidates.size() && candidates[at] <= remaining; at++) {
                if (at > start && candidates[at] == candidates[at - 1]) continue;
                chosen.push_back(candidates[at]);
                extend(at + 1, remaining - candidates[at]);
                chosen.pop_back();
            }
        };
        extend(0, target);
        return found;
    }
};
