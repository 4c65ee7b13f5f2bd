#include <bits/stdc++.h>
using namespace std;

// One breadth-first search from all the gates at once. O(mn) time and space.
class Solution {
    static constexpr int GATE = 0, EMPTY = INT_MAX;
    static constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), columns = rooms[0].size();
        queue<pair<int, int>> pending;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (rooms[row][column] == GATE) pending.emplace(row, column);
            }
        }
        while (!pending.empty()) {
            auto [row, column] = pending.front();
            pending.pop();
            for (auto [down, right] : STEPS) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns || rooms[r][c] != EMPTY) continue;
                rooms[r][c] = rooms[row][column] + 1;
                pending.emplace(r, c);
            }
        }
    }
};
