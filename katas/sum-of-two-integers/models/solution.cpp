#include <bits/stdc++.h>
using namespace std;

// XOR adds without carrying, and AND finds the carries, which are added in the same way.
// At most 32 rounds, and O(1) space.
class Solution {
public:
    int getSum(int a, int b) {
        // Unsigned, since shifting a negative number left is undefined before C++20.
        unsigned sum = a, carries = b;
        while (carries != 0) {
            unsigned bothSet = sum & carries;
            sum ^= carries;
            carries = bothSet << 1;
        }
        return static_cast<int>(sum);
    }
};
