#include <bits/stdc++.h>
using namespace std;

// The possible numbers of open brackets always form a range, so its two ends stand for every
// choice of the stars. O(n) time, O(1) space.
class Solution {
public:
    bool checkValidString(string s) {
        int fewestOpen = 0, mostOpen = 0;
        for (char symbol : s) {
            fewestOpen += symbol == '(' ? 1 : -1;
            mostOpen += symbol == ')' ? -1 : 1;
            if (mostOpen < 0) return false;
            fewestOpen = max(fewestOpen, 0);
        }
        return fewestOpen == 0;
    }
};
