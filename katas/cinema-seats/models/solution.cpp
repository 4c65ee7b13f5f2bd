#include <bits/stdc++.h>
using namespace std;

// Gaps are independent games, and a move splits one in two. A position is lost when the XOR of its
// gaps' Grundy numbers is 0. O(p L (L + n)) time and O(p L) space, for p sizes and n gaps up to L.
class Solution {
public:
    int winningMoves(vector<int>& gaps, vector<int>& parties) {
        vector<int> grundy;
        // The value of what each move leaves of a gap.
        auto outcomes = [&](int gap) {
            vector<int> values;
            for (int party : parties)
                for (int left = 0; left + party <= gap; left++)
                    values.push_back(grundy[left] ^ grundy[gap - party - left]);
            return values;
        };
        int longest = *max_element(gaps.begin(), gaps.end());
        for (int gap = 0; gap <= longest; gap++) {
            vector<int> values = outcomes(gap);
            vector<bool> reachable(values.size() + 1);
            for (size_t value : values)
                if (value < reachable.size()) reachable[value] = true;
            grundy.push_back(find(reachable.begin(), reachable.end(), false) - reachable.begin());
        }
        int whole = 0, moves = 0;
        for (int gap : gaps) whole ^= grundy[gap];
        for (int gap : gaps)
            for (int value : outcomes(gap)) moves += value == (whole ^ grundy[gap]);
        return moves;
    }
};
