#include <bits/stdc++.h>
using namespace std;

// A window ends at each letter of s2, and shrinks until it has no letter more often than s1 has.
// If it is then as long as s1, it is an anagram. O(m + n) time, and space for the alphabet.
class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        array<int, 26> spare{};
        for (char letter : s1) spare[letter - 'a']++;
        size_t start = 0;
        for (size_t end = 0; end < s2.size(); end++) {
            int letter = s2[end] - 'a';
            spare[letter]--;
            while (spare[letter] < 0) spare[s2[start++] - 'a']++;
            if (end + 1 - start == s1.size()) return true;
        }
        return false;
    }
};
