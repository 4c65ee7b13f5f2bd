#include <bits/stdc++.h>
using namespace std;

// Grows outwards from each character and each gap, counting every step. O(n²) time, O(1) space.
class Solution {
public:
    int countSubstrings(string s) {
        int palindromes = 0;
        for (int centre = 0; centre < (int)s.size(); centre++) {
            palindromes += countAround(s, centre, centre) + countAround(s, centre, centre + 1);
        }
        return palindromes;
    }

private:
    int countAround(const string& s, int left, int right) {
        int found = 0;
        while (left >= 0 && right < (int)s.size() && s[left] == s[right]) {
            found++;
            left--;
            right++;
        }
        return found;
    }
};
