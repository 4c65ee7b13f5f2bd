#include <bits/stdc++.h>
using namespace std;

// A prefix splits if it is a shorter prefix that splits, plus one word. For n letters and words of
// up to L letters: O(n · L²) time and O(n) space, besides the set of words.
class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        int length = s.size(), longest = 0;
        for (const string& word : words) longest = max(longest, (int)word.size());
        vector<bool> splits(length + 1);
        splits[0] = true;
        for (int end = 1; end <= length; end++) {
            for (int start = max(0, end - longest); start < end; start++) {
                if (splits[start] && words.count(s.substr(start, end - start))) splits[end] = true;
            }
        }
        return splits[length];
    }
};
