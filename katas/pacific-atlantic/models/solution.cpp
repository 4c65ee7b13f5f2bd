#include <bits/stdc++.h>
using namespace std;

// Climbs inland from each ocean, and keeps the cells that both climbs reach. O(mn) time and space.
class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), columns = heights[0].size();
        auto pacific = drainingTo(heights, 0, 0);
        auto atlantic = drainingTo(heights, rows - 1, columns - 1);
        vector<vector<int>> cells;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (pacific[row][column] && atlantic[row][column]) cells.push_back({row, column});
            }
        }
        return cells;
    }

private:
    static constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    vector<vector<bool>> drainingTo(vector<vector<int>>& heights, int shoreRow, int shoreColumn) {
        int rows = heights.size(), columns = heights[0].size();
        vector<vector<bool>> drains(rows, vector<bool>(columns));
        vector<pair<int, int>> pending;
        for (int row = 0; row < rows; row++) pending.emplace_back(row, shoreColumn);
        for (int column = 0; column < columns; column++) pending.emplace_back(shoreRow, column);
        while (!pending.empty()) {
            auto [row, column] = pending.back();
            pending.pop_back();
            if (drains[row][column]) continue;
            drains[row][column] = true;
            for (auto [down, right] : STEPS) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (heights[r][c] >= heights[row][column]) pending.emplace_back(r, c);
            }
        }
        return drains;
    }
};
