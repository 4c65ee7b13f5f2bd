#include <bits/stdc++.h>
using namespace std;

// A triplet that exceeds the target anywhere can never be used, and any other does no harm, so
// merge all the others. O(n) time, O(1) space.
class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        vector<int> merged(3);
        for (const auto& triplet : triplets) {
            if (triplet[0] > target[0] || triplet[1] > target[1] || triplet[2] > target[2]) {
                continue;
            }
            for (int place : {0, 1, 2}) merged[place] = max(merged[place], triplet[place]);
        }
        return merged == target;
    }
};
