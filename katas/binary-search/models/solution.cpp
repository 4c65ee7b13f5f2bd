#include <bits/stdc++.h>
using namespace std;

// Looks at the middle of the range, and drops the half that cannot hold the target.
// O(log n) time and O(1) space.
class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = int(nums.size()) - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            if (nums[middle] < target) low = middle + 1;
            else high = middle - 1;
        }
        return -1;
    }
};
