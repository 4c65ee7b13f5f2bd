#include <bits/stdc++.h>
using namespace std;

// Reads s once, and counts the ways to spell each prefix of t so far.
// O(m · n) time and O(n) space.
class Solution {
public:
    int numDistinct(string s, string t) {
        // Unsigned, since counts that the answer does not depend on may overflow.
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (char letter : s) {
            // Downward, so that this letter extends only ways that do not use it yet.
            for (size_t length = t.size(); length > 0; length--) {
                if (t[length - 1] == letter) ways[length] += ways[length - 1];
            }
        }
        return ways.back();
    }
};
