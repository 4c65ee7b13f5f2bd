#include <bits/stdc++.h>
using namespace std;

// Puts the values in a set, and walks each run once, from the value that has none just below it.
// O(n) time and space.
class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int longest = 0;
        for (int start : values) {
            if (values.count(start - 1)) continue;
            int end = start;
            while (values.count(end)) end++;
            longest = max(longest, end - start);
        }
        return longest;
    }
};
