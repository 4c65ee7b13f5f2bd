#include <bits/stdc++.h>
using namespace std;

// A deque holds the positions in the window that no later number matches, so its front is the
// maximum.
// O(n) time and space.
class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima;
        deque<int> candidates;
        for (int end = 0; end < int(nums.size()); end++) {
            while (!candidates.empty() && nums[candidates.back()] <= nums[end]) {
                candidates.pop_back();
            }
            candidates.push_back(end);
            if (candidates.front() <= end - k) candidates.pop_front();
            if (end >= k - 1) maxima.push_back(nums[candidates.front()]);
        }
        return maxima;
    }
};
