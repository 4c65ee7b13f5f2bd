#include <bits/stdc++.h>
using namespace std;

// A depth-first search that remembers the longest path from each cell. O(m · n) time and space.
class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        rows = matrix.size();
        columns = matrix[0].size();
        lengths.assign(rows, vector<int>(columns));
        int longest = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                longest = max(longest, longestFrom(matrix, row, column));
            }
        }
        return longest;
    }

private:
    static constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int rows, columns;
    vector<vector<int>> lengths;

    int longestFrom(const vector<vector<int>>& matrix, int row, int column) {
        if (lengths[row][column] > 0) return lengths[row][column];
        int onward = 0;
        for (auto [down, right] : STEPS) {
            int r = row + down, c = column + right;
            bool isInside = r >= 0 && r < rows && c >= 0 && c < columns;
            if (isInside && matrix[r][c] > matrix[row][column]) {
                onward = max(onward, longestFrom(matrix, r, c));
            }
        }
        return lengths[row][column] = onward + 1;
    }
};
