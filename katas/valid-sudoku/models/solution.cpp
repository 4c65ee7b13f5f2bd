#include <bits/stdc++.h>
using namespace std;

// One pass, with a set of digits for each row, column and box. O(n²) time and space for a side of
// n, which is 9.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        array<bitset<9>, 9> inRow, inColumn, inBox;
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                if (board[row][column] == '.') continue;
                int digit = board[row][column] - '1';
                int box = 3 * (row / 3) + column / 3;
                if (inRow[row][digit] || inColumn[column][digit] || inBox[box][digit]) return false;
                inRow[row][digit] = inColumn[column][digit] = inBox[box][digit] = true;
            }
        }
        return true;
    }
};
