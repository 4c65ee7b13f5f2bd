#include <bits/stdc++.h>
using namespace std;

// Work inwards from both ends, always dropping the lower wall. O(n) time, O(1) space.
// The result is a long long for the bonus tier. Within the usual limits an int holds it.
class Solution {
public:
    long long maxArea(vector<int>& height) {
        int left = 0, right = height.size() - 1;
        long long most = 0;
        while (left < right) {
            long long depth = min(height[left], height[right]);
            most = max(most, (right - left) * depth);
            if (height[left] < height[right]) left++;
            else right--;
        }
        return most;
    }
};
