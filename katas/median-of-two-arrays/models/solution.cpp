#include <bits/stdc++.h>
using namespace std;

// Binary search finds how many numbers of the shorter list are in the lower half of all the
// numbers.
// O(log min(m, n)) time and O(1) space.
class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        if (nums1.size() > nums2.size()) return findMedianSortedArrays(nums2, nums1);
        int total = nums1.size() + nums2.size(), half = total / 2;
        int low = 0, high = nums1.size();
        while (low < high) {
            int taken = low + (high - low) / 2;
            if (nums1[taken] < nums2[half - taken - 1]) low = taken + 1;
            else high = taken;
        }
        int above = min(at(nums1, low), at(nums2, half - low));
        if (total % 2 == 1) return above;
        int below = max(at(nums1, low - 1), at(nums2, half - low - 1));
        return (below + above) / 2.0;
    }

private:
    // Reads a list as if it went on without end in both directions.
    static int at(const vector<int>& nums, int position) {
        if (position < 0) return INT_MIN;
        return position < int(nums.size()) ? nums[position] : INT_MAX;
    }
};
