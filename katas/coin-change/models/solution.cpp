#include <bits/stdc++.h>
using namespace std;

// The best way to pay a sum is one last coin after the best way to pay the rest.
// O(coins * amount) time, O(amount) space.
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        int impossible = amount + 1;  // More coins than any payment takes, and safe to add 1 to.
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int sum = 1; sum <= amount; sum++) {
            for (int coin : coins) {
                if (coin <= sum) fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
