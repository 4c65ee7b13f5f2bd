#include <bits/stdc++.h>
using namespace std;

// Marks which pairs of prefixes of s1 and s2 can spell the start of s3, one row at a time.
// O(m · n) time and O(n) space.
class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        size_t m = s1.size(), n = s2.size();
        if (m + n != s3.size()) return false;
        vector<bool> spells(n + 1, true);
        for (size_t j = 1; j <= n; j++) spells[j] = spells[j - 1] && s2[j - 1] == s3[j - 1];
        for (size_t i = 1; i <= m; i++) {
            for (size_t j = 0; j <= n; j++) {
                char letter = s3[i + j - 1];
                bool endsInFirst = spells[j] && s1[i - 1] == letter;
                bool endsInSecond = j > 0 && spells[j - 1] && s2[j - 1] == letter;
                spells[j] = endsInFirst || endsInSecond;
            }
        }
        return spells[n];
    }
};
