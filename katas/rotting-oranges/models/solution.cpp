#include <bits/stdc++.h>
using namespace std;

// A breadth-first search from all the rotten oranges, a layer a minute. O(mn) time and space.
class Solution {
    static constexpr int FRESH = 1, ROTTEN = 2;
    static constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size(), fresh = 0, minutes = 0;
        queue<pair<int, int>> spreading;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (grid[row][column] == FRESH) fresh++;
                if (grid[row][column] == ROTTEN) spreading.emplace(row, column);
            }
        }
        while (fresh > 0 && !spreading.empty()) {
            for (int layer = spreading.size(); layer > 0; layer--) {
                auto [row, column] = spreading.front();
                spreading.pop();
                for (auto [down, right] : STEPS) {
                    int r = row + down, c = column + right;
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (grid[r][c] != FRESH) continue;
                    grid[r][c] = ROTTEN;
                    fresh--;
                    spreading.emplace(r, c);
                }
            }
            minutes++;
        }
        return fresh == 0 ? minutes : -1;
    }
};
