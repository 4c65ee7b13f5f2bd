#include <bits/stdc++.h>
using namespace std;

// Nines at the end become zeros, and the digit before them goes up by one.
// O(n) time, and O(1) space beside the result.
class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        for (int place = digits.size() - 1; place >= 0; place--) {
            if (digits[place] < 9) {
                digits[place]++;
                return digits;
            }
            digits[place] = 0;
        }
        digits.insert(digits.begin(), 1);
        return digits;
    }
};
