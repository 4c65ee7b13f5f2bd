#include <bits/stdc++.h>
using namespace std;

// A number has the 1 bits of its half, plus its own lowest bit.
// O(n) time, and only the result's space.
class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int number = 1; number <= n; number++) ones[number] = ones[number >> 1] + (number & 1);
        return ones;
    }
};
