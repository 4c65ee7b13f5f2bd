#include <bits/stdc++.h>
using namespace std;

// Allows one more coin value at a time, and counts the ways to make every total.
// O(amount · n) time and O(amount) space.
class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, since counts that the answer does not depend on may overflow.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) ways[total] += ways[total - coin];
        }
        return ways[amount];
    }
};
