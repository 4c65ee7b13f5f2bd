#include <bits/stdc++.h>
using namespace std;

// The distance between two prefixes follows from three pairs of shorter ones.
// Only the row above is kept: O(n * m) time, O(m) space.
class Solution {
public:
    int minDistance(string word1, string word2) {
        // edits[length] turns the letters read so far into the first `length` letters of word2.
        vector<int> edits(word2.size() + 1);
        iota(edits.begin(), edits.end(), 0);
        for (char letter : word1) {
            vector<int> above = edits;
            edits[0]++;
            for (size_t at = 0; at < word2.size(); at++) {
                int keepOrReplace = above[at] + (letter == word2[at] ? 0 : 1);
                int remove = above[at + 1] + 1;
                int insert = edits[at] + 1;
                edits[at + 1] = min({keepOrReplace, remove, insert});
            }
        }
        return edits.back();
    }
};
