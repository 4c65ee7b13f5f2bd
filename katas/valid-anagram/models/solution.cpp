#include <bits/stdc++.h>
using namespace std;

// Counts the letters of s, and spends them on t. O(n) time, and O(1) space for the 26 letters.
class Solution {
public:
    bool isAnagram(string s, string t) {
        if (s.size() != t.size()) return false;
        array<int, 26> spare{};
        for (char letter : s) spare[letter - 'a']++;
        for (char letter : t) {
            if (--spare[letter - 'a'] < 0) return false;
        }
        return true;
    }
};
