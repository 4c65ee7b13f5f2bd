#include <bits/stdc++.h>
using namespace std;

// A quarter turn is two reflections: in the main diagonal, and then from left to right.
// O(n²) time, O(1) space.
class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        for (size_t row = 0; row < matrix.size(); row++) {
            for (size_t column = 0; column < row; column++) {
                swap(matrix[row][column], matrix[column][row]);
            }
        }
        for (auto& cells : matrix) reverse(cells.begin(), cells.end());
    }
};
