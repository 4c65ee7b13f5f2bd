#include <bits/stdc++.h>
using namespace std;

// The pool round the start always spreads into the lowest cell on its shore. The highest cell that
// it takes before the end is the answer. O(n² log n) time, O(n²) space.
class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int side = grid.size();
        vector seen(side, vector<bool>(side));
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> shore;
        auto discover = [&](int row, int column) {
            if (row < 0 || row >= side || column < 0 || column >= side || seen[row][column]) return;
            seen[row][column] = true;
            shore.push({grid[row][column], row, column});
        };
        discover(0, 0);
        int level = 0;
        while (true) {
            auto [height, row, column] = shore.top();
            shore.pop();
            level = max(level, height);
            if (row == side - 1 && column == side - 1) return level;
            discover(row - 1, column);
            discover(row + 1, column);
            discover(row, column - 1);
            discover(row, column + 1);
        }
    }
};
