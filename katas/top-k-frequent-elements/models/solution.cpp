#include <bits/stdc++.h>
using namespace std;

// A count is at most n, so the values can be put in one bucket for each count, and read from the
// highest bucket down. O(n) time and space.
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int number : nums) counts[number]++;
        vector<vector<int>> withCount(nums.size() + 1);
        for (auto [number, count] : counts) withCount[count].push_back(number);
        vector<int> ranked;
        for (int count = nums.size(); count > 0; count--) {
            ranked.insert(ranked.end(), withCount[count].begin(), withCount[count].end());
        }
        ranked.resize(k);
        return ranked;
    }
};
