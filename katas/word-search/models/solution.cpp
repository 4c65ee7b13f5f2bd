#include <bits/stdc++.h>
using namespace std;

// Backtracking from each cell, hiding the cells of the current path.
// O(mn 3^L) time and O(L) space, for a word of L letters.
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        int rows = board.size(), columns = board[0].size();
        function<bool(int, int, size_t)> spells = [&](int row, int column, size_t at) {
            if (row < 0 || row >= rows || column < 0 || column >= columns) return false;
            if (board[row][column] != word[at]) return false;
            if (at == word.size() - 1) return true;
            board[row][column] = HIDDEN;
            bool isFound = spells(row - 1, column, at + 1) || spells(row + 1, column, at + 1) ||
                           spells(row, column - 1, at + 1) || spells(row, column + 1, at + 1);
            board[row][column] = word[at];
            return isFound;
        };
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (spells(row, column, 0)) return true;
            }
        }
        return false;
    }

private:
    static constexpr char HIDDEN = '#';
};
