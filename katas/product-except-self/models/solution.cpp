#include <bits/stdc++.h>
using namespace std;

// Each answer is the product of what comes before times the product of what comes after: one pass
// in each direction. O(n) time, and O(1) space beside the result.
class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> products;
        int before = 1;
        for (int number : nums) {
            products.push_back(before);
            before *= number;
        }
        int after = 1;
        for (int at = nums.size() - 1; at >= 0; at--) {
            products[at] *= after;
            after *= nums[at];
        }
        return products;
    }
};
