#include <bits/stdc++.h>
using namespace std;

// The top row records which columns to clear, and one flag records its own fate. Each other row can
// be cleared as soon as it has been read. O(m · n) time, O(1) space.
class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        vector<int>& top = matrix[0];
        bool topHadZero = hasZero(top);
        for (size_t row = 1; row < matrix.size(); row++) {
            vector<int>& cells = matrix[row];
            for (size_t column = 0; column < top.size(); column++) {
                if (cells[column] == 0) top[column] = 0;
            }
            if (hasZero(cells)) fill(cells.begin(), cells.end(), 0);
        }
        for (size_t column = 0; column < top.size(); column++) {
            if (top[column] != 0) continue;
            for (auto& cells : matrix) cells[column] = 0;
        }
        if (topHadZero) fill(top.begin(), top.end(), 0);
    }

private:
    bool hasZero(const vector<int>& cells) {
        return find(cells.begin(), cells.end(), 0) != cells.end();
    }
};
