#include <bits/stdc++.h>
using namespace std;

// Grows a palindrome outwards from each character and each gap. O(n²) time, O(n) for the result.
class Solution {
public:
    string longestPalindrome(string s) {
        string_view longest;
        for (int centre = 0; centre < (int)s.size(); centre++) {
            for (int right : {centre, centre + 1}) {
                string_view palindrome = widestAround(s, centre, right);
                if (palindrome.size() > longest.size()) longest = palindrome;
            }
        }
        return string(longest);
    }

private:
    string_view widestAround(string_view s, int left, int right) {
        while (left >= 0 && right < (int)s.size() && s[left] == s[right]) {
            left--;
            right++;
        }
        return s.substr(left + 1, right - left - 1);
    }
};
