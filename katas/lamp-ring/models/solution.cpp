#include <bits/stdc++.h>
using namespace std;

// A lamp in the photo depends on 2t + 1 starting lamps. Fix the first 2t, go round the ring keeping
// the latest 2t, and require them to be the first again. O(16^t n) time and O(4^t) space.
class Solution {
    static constexpr int MODULUS = 1'000'000'007;

    // What the middle lamp of a window of 2 * ticks + 1 becomes.
    static char outcomeOf(int window, int ticks, const string& rule) {
        for (int width = 2 * ticks - 1; width > 0; width -= 2) {
            int next = 0;
            for (int i = 0; i < width; i++) next |= (rule[window >> i & 7] - '0') << i;
            window = next;
        }
        return '0' + window;
    }

public:
    int countStarts(string rule, int ticks, string photo) {
        int states = 1 << 2 * ticks, starts = 0;
        string outcomes;
        for (int window = 0; window < 2 * states; window++)
            outcomes += outcomeOf(window, ticks, rule);
        for (int first = 0; first < states; first++) {
            vector<int> ways(states);
            ways[first] = 1;
            for (char seen : photo) {
                vector<int> next(states);
                for (int window = 0; window < 2 * states; window++)
                    if (seen == '?' || seen == outcomes[window])
                        next[window % states] = (next[window % states] + ways[window / 2]) % MODULUS;
                ways = next;
            }
            starts = (starts + ways[first]) % MODULUS;
        }
        return starts;
    }
};
