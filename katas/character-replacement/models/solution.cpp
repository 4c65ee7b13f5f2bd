#include <bits/stdc++.h>
using namespace std;

// A window can be made one run if all but k of its letters are equal. It grows when it can, and
// otherwise slides. O(n) time, and space for the alphabet.
class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int n = s.size(), start = 0, recordCount = 0;
        for (int end = 0; end < n; end++) {
            recordCount = max(recordCount, ++counts[s[end] - 'A']);
            if (end - start + 1 > recordCount + k) {
                counts[s[start] - 'A']--;
                start++;
            }
        }
        return n - start;
    }
};
