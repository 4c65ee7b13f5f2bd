#include <bits/stdc++.h>
using namespace std;

// A state is a note and a beat within it. One beat is a linear map on the states' counts, so the
// piece is a matrix power. O(s³ log beats) time and O(s²) space, where s is the sum of the notes.
class Solution {
    static constexpr long long MODULUS = 1'000'000'007;
    using Row = vector<long long>;

    static Row advance(const Row& ways, const vector<Row>& leap) {
        Row next(ways.size());
        for (size_t from = 0; from < ways.size(); from++)
            for (size_t to = 0; to < ways.size(); to++)
                next[to] = (next[to] + ways[from] * leap[from][to]) % MODULUS;
        return next;
    }

public:
    int countRhythms(vector<int>& notes, string beats) {
        vector<pair<int, int>> states;
        for (int note : notes)
            for (int beat = 1; beat <= note; beat++) states.push_back({note, beat});
        Row ways;
        vector<Row> leap;
        for (auto [note, beat] : states) {
            ways.push_back(beat == 1);
            leap.emplace_back();
            for (auto [nextNote, nextBeat] : states)
                leap.back().push_back(beat < note ? nextNote == note && nextBeat == beat + 1
                                                  : nextNote != note && nextBeat == 1);
        }
        for (long long left = stoll(beats) - 1; left > 0; left /= 2) {
            if (left % 2) ways = advance(ways, leap);
            vector<Row> doubled;
            for (const Row& row : leap) doubled.push_back(advance(row, leap));
            leap = doubled;
        }
        long long rhythms = 0;
        for (size_t state = 0; state < states.size(); state++)
            if (states[state].first == states[state].second) rhythms += ways[state];
        return rhythms % MODULUS;
    }
};
