#include <bits/stdc++.h>
using namespace std;

// After each number, counts the choices of signs that lead to each sum.
// O(n · S) time and O(S) space, where S is the sum of the numbers.
class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        unordered_map<int, long long> ways{{0, 1}};
        for (int number : nums) {
            unordered_map<int, long long> next;
            for (auto [sum, count] : ways) {
                next[sum + number] += count;
                next[sum - number] += count;
            }
            ways = std::move(next);
        }
        return ways[target];
    }
};
