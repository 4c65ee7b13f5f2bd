#include <bits/stdc++.h>
using namespace std;

// Each string follows its length and a mark, so the reader jumps over it without looking inside.
// O(n) time and space, for n characters in all.
class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) packed += to_string(text.size()) + '#' + text;
        return packed;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t at = 0;
        while (at < s.size()) {
            size_t mark = s.find('#', at);
            size_t length = stoul(s.substr(at, mark - at));
            strs.push_back(s.substr(mark + 1, length));
            at = mark + 1 + length;
        }
        return strs;
    }
};
