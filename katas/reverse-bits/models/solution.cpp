#include <bits/stdc++.h>
using namespace std;

// Reads the bits from the lowest up, and pushes each on to the low end of the result.
// 32 steps, and O(1) space.
class Solution {
public:
    uint32_t reverseBits(uint32_t n) {
        uint32_t reversed = 0;
        for (int bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((n >> bit) & 1);
        return reversed;
    }
};
