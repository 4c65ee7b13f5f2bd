#include <bits/stdc++.h>
using namespace std;

// A window with no repeat ends at each character, and its start jumps past that character's last
// occurrence. O(n) time, and space for the alphabet.
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> lastSeen(128, -1);
        int start = 0, longest = 0;
        for (int end = 0; end < int(s.size()); end++) {
            start = max(start, lastSeen[s[end]] + 1);
            lastSeen[s[end]] = end;
            longest = max(longest, end - start + 1);
        }
        return longest;
    }
};
