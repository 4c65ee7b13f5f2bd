#include <bits/stdc++.h>
using namespace std;

// Each round clears the lowest 1 bit. O(k) time for k such bits, and O(1) space.
class Solution {
public:
    int hammingWeight(uint32_t n) {
        int ones = 0;
        for (uint32_t rest = n; rest != 0; rest &= rest - 1) ones++;
        return ones;
    }
};
