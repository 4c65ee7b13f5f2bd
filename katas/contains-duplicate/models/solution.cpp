#include <bits/stdc++.h>
using namespace std;

// A set holds the numbers seen so far. O(n) time and space.
class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int number : nums) {
            bool isNew = seen.insert(number).second;
            if (!isNew) return true;
        }
        return false;
    }
};
