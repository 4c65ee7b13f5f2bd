#include <bits/stdc++.h>
using namespace std;

// Backtracking, a row at a time, with flags for the lines that are taken.
// O(n n!) time, O(n^2) extra space.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        vector<bool> columns(n), falling(2 * n), rising(2 * n);
        function<void(int)> place = [&](int row) {
            if (row == n) {
                boards.push_back(board);
                return;
            }
            for (int column = 0; column < n; column++) {
                if (columns[column] || falling[row - column + n] || rising[row + column]) continue;
                board[row][column] = 'Q';
                columns[column] = falling[row - column + n] = rising[row + column] = true;
                place(row + 1);
                board[row][column] = '.';
                columns[column] = falling[row - column + n] = rising[row + column] = false;
            }
        };
        place(0);
        return boards;
    }
};
