#include <bits/stdc++.h>
using namespace std;

// Sorts, fixes the smallest number, and finds the other two with two pointers.
// O(n^2) time; no extra space but the sort's.
class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int n = nums.size();
        vector<vector<int>> triples;
        for (int first = 0; first < n && nums[first] <= 0; first++) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            int left = first + 1, right = n - 1;
            while (left < right) {
                int sum = nums[first] + nums[left] + nums[right];
                if (sum < 0) {
                    left++;
                } else if (sum > 0) {
                    right--;
                } else {
                    triples.push_back({nums[first], nums[left], nums[right]});
                    left++;
                    while (left < right && nums[left] == nums[left - 1]) left++;
                }
            }
        }
        return triples;
    }
};
