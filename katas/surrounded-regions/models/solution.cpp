#include <bits/stdc++.h>
using namespace std;

// Marks the regions that touch the border as safe, then captures the rest. O(mn) time and space.
class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), columns = board[0].size();
        for (int row = 0; row < rows; row++) {
            rescue(board, row, 0);
            rescue(board, row, columns - 1);
        }
        for (int column = 0; column < columns; column++) {
            rescue(board, 0, column);
            rescue(board, rows - 1, column);
        }
        for (auto& cells : board) {
            for (char& cell : cells) cell = cell == SAFE ? 'O' : 'X';
        }
    }

private:
    static constexpr char SAFE = 'S';

    void rescue(vector<vector<char>>& board, int row, int column) {
        int rows = board.size(), columns = board[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        if (board[row][column] != 'O') return;
        board[row][column] = SAFE;
        rescue(board, row - 1, column);
        rescue(board, row + 1, column);
        rescue(board, row, column - 1);
        rescue(board, row, column + 1);
    }
};
