#include <bits/stdc++.h>
using namespace std;

// The lowest card that is left can only begin a run, so that run is forced.
// O(n log n) time, O(n) space.
class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        multiset<int> unused(hand.begin(), hand.end());
        while (!unused.empty()) {
            int first = *unused.begin();
            for (int card = first; card < first + groupSize; card++) {
                auto found = unused.find(card);
                if (found == unused.end()) return false;
                unused.erase(found);
            }
        }
        return true;
    }
};
