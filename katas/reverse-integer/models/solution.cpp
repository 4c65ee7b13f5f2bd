#include <bits/stdc++.h>
using namespace std;

// Moves the digits over one at a time, and checks for room before each.
// O(log |x|) time, O(1) space.
class Solution {
public:
    int reverse(int x) {
        int reversed = 0;
        for (int rest = x; rest != 0; rest /= 10) {
            // At the limit itself, the digit to come is the first of ten: 1 or 2, which fits.
            if (abs(reversed) > INT_MAX / 10) return 0;
            reversed = reversed * 10 + rest % 10;
        }
        return reversed;
    }
};
