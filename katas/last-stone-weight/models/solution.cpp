#include <bits/stdc++.h>
using namespace std;

// A max-heap hands out the two heaviest stones. O(n log n) time, O(n) space.
class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> pile(stones.begin(), stones.end());
        while (pile.size() > 1) {
            int heaviest = pile.top();
            pile.pop();
            int remainder = heaviest - pile.top();
            pile.pop();
            if (remainder > 0) pile.push(remainder);
        }
        return pile.empty() ? 0 : pile.top();
    }
};
