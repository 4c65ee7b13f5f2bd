#include <bits/stdc++.h>
using namespace std;

// Each pair of neighbouring words orders one pair of letters. Kahn's algorithm then takes each
// letter once all those before it are taken. O(c) time for c characters, O(1) space for 26 letters.
class Solution {
public:
    string alienOrder(vector<string>& words) {
        map<char, set<char>> mustFollow;
        for (const string& word : words) {
            for (char letter : word) mustFollow.try_emplace(letter);
        }
        for (size_t at = 1; at < words.size(); at++) {
            const string &first = words[at - 1], &second = words[at];
            auto [one, other] = mismatch(first.begin(), first.end(), second.begin(), second.end());
            if (one == first.end()) continue;
            if (other == second.end()) return "";
            mustFollow[*other].insert(*one);
        }
        string alphabet;
        for (auto& [letter, earlier] : mustFollow) {
            if (earlier.empty()) alphabet += letter;
        }
        for (size_t at = 0; at < alphabet.size(); at++) {
            for (auto& [letter, earlier] : mustFollow) {
                if (earlier.erase(alphabet[at]) && earlier.empty()) alphabet += letter;
            }
        }
        return alphabet.size() == mustFollow.size() ? alphabet : "";
    }
};
