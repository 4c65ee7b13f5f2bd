#include <bits/stdc++.h>
using namespace std;

// A stored point in the same column fixes one side, and so two possible squares, whose other
// corners are looked up. add takes O(1) time, and count O(c) for c different points in the column.
class DetectSquares {
public:
    void add(vector<int> point) {
        columns[point[0]][point[1]]++;
    }

    int count(vector<int> point) {
        int x = point[0], y = point[1];
        int squares = 0;
        for (auto [otherY, copies] : columns[x]) {
            int side = abs(otherY - y);
            if (side == 0) continue;
            for (int otherX : {x - side, x + side}) {
                squares += copies * copiesAt(otherX, y) * copiesAt(otherX, otherY);
            }
        }
        return squares;
    }

private:
    // For each x, the number of copies at each y.
    unordered_map<int, unordered_map<int, int>> columns;

    int copiesAt(int x, int y) const {
        auto column = columns.find(x);
        if (column == columns.end()) return 0;
        auto found = column->second.find(y);
        return found == column->second.end() ? 0 : found->second;
    }
};
