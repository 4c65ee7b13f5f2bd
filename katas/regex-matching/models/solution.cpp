#include <bits/stdc++.h>
using namespace std;

// A table says whether each suffix of the pattern matches each suffix of the string.
// O(m · n) time and space.
class Solution {
public:
    bool isMatch(string s, string p) {
        int m = s.size(), n = p.size();
        vector<vector<bool>> matches(m + 1, vector<bool>(n + 1));
        matches[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                bool fits = i < m && (p[j] == s[i] || p[j] == '.');
                if (j + 1 < n && p[j + 1] == '*') {
                    matches[i][j] = matches[i][j + 2] || (fits && matches[i + 1][j]);
                } else {
                    matches[i][j] = fits && matches[i + 1][j + 1];
                }
            }
        }
        return matches[0][0];
    }
};
