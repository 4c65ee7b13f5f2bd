#include <bits/stdc++.h>
using namespace std;

// Every rule bounds a difference of two running totals, like an edge in a shortest path problem.
// Bellman-Ford finds the greatest totals, or a negative cycle. O(n (n + m)) time, O(n + m) space.
class Solution {
public:
    int mostSnow(int days, int cap, vector<vector<int>>& reports) {
        // Each says that before[to] <= before[from] + gain.
        vector<array<int, 3>> rules;
        auto limit = [&](int first, int last, int least, int most) {
            rules.push_back({first, last + 1, most});
            rules.push_back({last + 1, first, -least});
        };
        for (int day = 0; day < days; day++) limit(day, day, 0, cap);
        for (auto& report : reports) limit(report[0], report[1], report[2], report[3]);

        vector<long long> before;
        for (int day = 0; day <= days; day++) before.push_back(day * cap);
        for (int round = 0; round <= days; round++) {
            bool isSettled = true;
            for (auto [from, to, gain] : rules) {
                if (before[from] + gain >= before[to]) continue;
                before[to] = before[from] + gain;
                isSettled = false;
            }
            if (isSettled) return before[days];
        }
        return -1;
    }
};
