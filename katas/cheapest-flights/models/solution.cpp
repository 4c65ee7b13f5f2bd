#include <bits/stdc++.h>
using namespace std;

// Bellman and Ford's algorithm, stopped early: each round allows one more flight, and builds only
// on the round before. O(k · (n + m)) time, O(n) space.
class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        // Above any total, with room to add a price.
        constexpr int UNREACHED = INT_MAX / 2;
        vector<int> cheapest(n, UNREACHED);
        cheapest[src] = 0;
        for (int stops = 0; stops <= k; stops++) {
            const vector<int> before = cheapest;
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                cheapest[to] = min(cheapest[to], before[from] + price);
            }
        }
        return cheapest[dst] == UNREACHED ? -1 : cheapest[dst];
    }
};
