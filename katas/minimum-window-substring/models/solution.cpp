#include <bits/stdc++.h>
using namespace std;

// The window grows until it holds all of t, and then shrinks until it no longer does.
// O(m + n) time, and space for the alphabet.
class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> wanted{};  // A negative count is a surplus in the window.
        for (char letter : t) wanted[letter]++;
        int missing = t.size();
        string_view text = s, shortest;
        for (size_t start = 0, end = 0; end < s.size(); end++) {
            if (--wanted[s[end]] >= 0) missing--;
            while (missing == 0) {
                size_t length = end - start + 1;
                if (shortest.empty() || length < shortest.size()) {
                    shortest = text.substr(start, length);
                }
                if (++wanted[s[start]] > 0) missing++;
                start++;
            }
        }
        return string(shortest);
    }
};
