#include <bits/stdc++.h>
using namespace std;

// Under exclusive or the pairs cancel, in any order, and the lone number is left.
// O(n) time, O(1) space.
class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int unpaired = 0;
        for (int number : nums) unpaired ^= number;
        return unpaired;
    }
};
