#include <bits/stdc++.h>
using namespace std;

// Anagrams have the same letters in sorted order, so that is the key of their group in a map.
// O(n · k log k) time and O(n · k) space, for n words of up to k letters.
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> wordsByKey;
        for (const string& word : strs) {
            string key = word;
            sort(key.begin(), key.end());
            wordsByKey[key].push_back(word);
        }
        vector<vector<string>> groups;
        for (auto& [key, words] : wordsByKey) groups.push_back(std::move(words));
        return groups;
    }
};
