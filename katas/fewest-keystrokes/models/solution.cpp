#include <bits/stdc++.h>
using namespace std;

// The suffix links of the reversed text's automaton form the text's suffix tree. A suffix must be
// typed one letter past where it leaves the paths of the earlier ones. O(n) time and space.
class Solution {
    struct State {
        int length = 0, link = -1;
        array<int, 26> next{};
        bool isOnEarlierPath = false;
    };
    vector<State> states;

    // Adds a letter after the state of the whole text so far, and returns the new such state.
    int extend(int state, int letter) {
        int whole = states.size();
        states.push_back({states[state].length + 1, 0});
        for (; state >= 0 && !states[state].next[letter]; state = states[state].link)
            states[state].next[letter] = whole;
        if (state < 0) return whole;
        int match = states[whole].link = states[state].next[letter];
        if (states[match].length == states[state].length + 1) return whole;
        int clone = states.size();
        states.push_back(states[match]);
        states[clone].length = states[state].length + 1;
        states[match].link = states[whole].link = clone;
        for (; state >= 0 && states[state].next[letter] == match; state = states[state].link)
            states[state].next[letter] = clone;
        return whole;
    }

public:
    vector<int> keystrokes(string text) {
        states.assign(1, {});
        states.reserve(2 * text.size());
        vector<int> suffixes(text.size()), counts;
        for (int i = text.size() - 1, whole = 0; i >= 0; i--)
            suffixes[i] = whole = extend(whole, text[i] - 'a');
        states[0].isOnEarlierPath = true;
        for (int suffix : suffixes) {
            int state = suffix;
            for (; !states[state].isOnEarlierPath; state = states[state].link)
                states[state].isOnEarlierPath = true;
            counts.push_back(state == suffix ? -1 : states[state].length + 1);
        }
        return counts;
    }
};
