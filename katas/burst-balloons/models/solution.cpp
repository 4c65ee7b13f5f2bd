#include <bits/stdc++.h>
using namespace std;

// For each pair of standing balloons, tries each balloon between them as the last to burst.
// O(n³) time and O(n²) space.
class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int size = nums.size() + 2;
        vector<int> row(size, 1);
        copy(nums.begin(), nums.end(), row.begin() + 1);
        vector<vector<int>> between(size, vector<int>(size));
        for (int left = size - 1; left >= 0; left--) {
            for (int right = left + 2; right < size; right++) {
                for (int last = left + 1; last < right; last++) {
                    int earlier = between[left][last] + between[last][right];
                    int coins = earlier + row[left] * row[last] * row[right];
                    between[left][right] = max(between[left][right], coins);
                }
            }
        }
        return between[0].back();
    }
};
