#include <bits/stdc++.h>
using namespace std;

// A breadth-first search that finds neighbours through patterns such as "c*t".
// O(n L^2) time and space, for n words of L letters.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_map<string, vector<string>> wordsMatching;
        for (const string& word : wordList) {
            for (const string& pattern : patternsOf(word)) wordsMatching[pattern].push_back(word);
        }
        unordered_map<string, int> lengths{{beginWord, 1}};
        queue<string> pending;
        for (pending.push(beginWord); !pending.empty(); pending.pop()) {
            int length = lengths[pending.front()] + 1;
            for (const string& pattern : patternsOf(pending.front())) {
                for (const string& neighbor : wordsMatching[pattern]) {
                    if (neighbor == endWord) return length;
                    if (lengths.emplace(neighbor, length).second) pending.push(neighbor);
                }
            }
        }
        return 0;
    }

private:
    vector<string> patternsOf(const string& word) {
        vector<string> patterns(word.size(), word);
        for (size_t at = 0; at < word.size(); at++) patterns[at][at] = '*';
        return patterns;
    }
};
