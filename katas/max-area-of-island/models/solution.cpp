#include <bits/stdc++.h>
using namespace std;

// Flood-fills each island once, sinking its cells as they are counted. O(mn) time and space.
class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size(), largest = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                largest = max(largest, sink(grid, row, column));
            }
        }
        return largest;
    }

private:
    int sink(vector<vector<int>>& grid, int row, int column) {
        int rows = grid.size(), columns = grid[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return 0;
        if (grid[row][column] == 0) return 0;
        grid[row][column] = 0;
        return 1 + sink(grid, row - 1, column) + sink(grid, row + 1, column) +
               sink(grid, row, column - 1) + sink(grid, row, column + 1);
    }
};
