#include <bits/stdc++.h>
using namespace std;

// Four edges enclose what is unread. Each side is read in turn, and its edge moves inwards.
// O(m · n) time, and O(1) space beside the result.
class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> spiral;
        int top = 0, bottom = matrix.size() - 1, left = 0, right = matrix[0].size() - 1;
        while (top <= bottom && left <= right) {
            for (int at = left; at <= right; at++) spiral.push_back(matrix[top][at]);
            top++;
            for (int at = top; at <= bottom; at++) spiral.push_back(matrix[at][right]);
            right--;
            if (top > bottom || left > right) break;
            for (int at = right; at >= left; at--) spiral.push_back(matrix[bottom][at]);
            bottom--;
            for (int at = bottom; at >= top; at--) spiral.push_back(matrix[at][left]);
            left++;
        }
        return spiral;
    }
};
