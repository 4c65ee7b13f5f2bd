#include <bits/stdc++.h>
using namespace std;

// Each puddle rules out a rectangle of places. A line sweeps over those, while a segment tree keeps
// how much of it is blocked. O(n log n) time and O(n) space.
class Solution {
    struct Side {
        int x, bottom, top, change;
    };
    vector<int> cuts, covers, blocked;

    // The node is the band of rows from cuts[from] up to cuts[to].
    void cross(int node, int from, int to, const Side& side) {
        if (side.top <= cuts[from] || cuts[to] <= side.bottom) return;
        if (side.bottom <= cuts[from] && cuts[to] <= side.top) {
            covers[node] += side.change;
        } else {
            cross(2 * node, from, (from + to) / 2, side);
            cross(2 * node + 1, (from + to) / 2, to, side);
        }
        if (covers[node] > 0) blocked[node] = cuts[to] - cuts[from];
        else blocked[node] = to - from == 1 ? 0 : blocked[2 * node] + blocked[2 * node + 1];
    }

public:
    long long countPitches(vector<int>& field, vector<int>& tent, vector<vector<int>>& puddles) {
        int columns = field[0] - tent[0] + 1, rows = field[1] - tent[1] + 1;
        vector<Side> sides;
        cuts.clear();
        for (auto& puddle : puddles) {
            int bottom = max(puddle[1] - tent[1] + 1, 0), top = min(puddle[3], rows);
            sides.push_back({max(puddle[0] - tent[0] + 1, 0), bottom, top, 1});
            sides.push_back({min(puddle[2], columns), bottom, top, -1});
            cuts.insert(cuts.end(), {bottom, top});
        }
        sort(sides.begin(), sides.end(), [](auto& a, auto& b) { return a.x < b.x; });
        sort(cuts.begin(), cuts.end());
        cuts.erase(unique(cuts.begin(), cuts.end()), cuts.end());
        covers = blocked = vector<int>(4 * cuts.size());
        long long pitches = 1LL * columns * rows, swept = 0;
        for (const Side& side : sides) {
            pitches -= (side.x - swept) * blocked[1];
            swept = side.x;
            cross(1, 0, cuts.size() - 1, side);
        }
        return pitches;
    }
};
