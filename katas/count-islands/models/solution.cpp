#include <bits/stdc++.h>
using namespace std;

// Land that is still there is a new island: count it, and flood all of it.
// O(rows * columns) time and space.
class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < (int)grid.size(); row++) {
            for (int column = 0; column < (int)grid[row].size(); column++) {
                if (grid[row][column] != '1') continue;
                islands++;
                flood(grid, row, column);
            }
        }
        return islands;
    }

private:
    void flood(vector<vector<char>>& grid, int startRow, int startColumn) {
        int rows = grid.size(), columns = grid[0].size();
        queue<pair<int, int>> reached;
        reached.push({startRow, startColumn});
        while (!reached.empty()) {
            auto [row, column] = reached.front();
            reached.pop();
            bool isInside = 0 <= row && row < rows && 0 <= column && column < columns;
            if (!isInside || grid[row][column] != '1') continue;
            grid[row][column] = '0';
            reached.push({row - 1, column});
            reached.push({row + 1, column});
            reached.push({row, column - 1});
            reached.push({row, column + 1});
        }
    }
};
