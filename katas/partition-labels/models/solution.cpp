#include <bits/stdc++.h>
using namespace std;

// A piece must reach the last occurrence of every letter in it, and is cut as soon as it does.
// O(n) time, and O(1) space for the 26 letters.
class Solution {
public:
    vector<int> partitionLabels(string s) {
        int size = s.size();
        array<int, 26> lastAt{};
        for (int at = 0; at < size; at++) lastAt[s[at] - 'a'] = at;
        vector<int> lengths;
        int start = 0, end = 0;
        for (int at = 0; at < size; at++) {
            end = max(end, lastAt[s[at] - 'a']);
            if (at == end) {
                lengths.push_back(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
};
