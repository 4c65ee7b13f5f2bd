#include <bits/stdc++.h>
using namespace std;

// A run joins two of the walker's positions, so this is their closest pair. Solve each side of a
// vertical line, and then the strip along it. O(n log n) time and O(n) space.
class Solution {
    struct Point {
        long long x, y;
    };
    using Iterator = vector<Point>::iterator;
    long long least;

    static long long squared(long long length) { return length * length; }

    // Compares points that are given from west to east, and leaves them from south to north.
    void search(Iterator begin, Iterator end) {
        if (end - begin == 1) return;
        Iterator half = begin + (end - begin) / 2;
        long long line = half->x;
        search(begin, half);
        search(half, end);
        inplace_merge(begin, half, end, [](Point a, Point b) { return a.y < b.y; });
        vector<Point> strip;
        copy_if(begin, end, back_inserter(strip), [&](Point p) { return squared(p.x - line) < least; });
        for (auto a = strip.begin(); a != strip.end(); a++)
            for (auto b = a + 1; b != strip.end() && squared(b->y - a->y) < least; b++)
                least = min(least, squared(b->x - a->x) + squared(b->y - a->y));
    }

public:
    int closestReturn(vector<vector<int>>& steps) {
        vector<Point> positions{{0, 0}};
        for (auto& step : steps)
            positions.push_back({positions.back().x + step[0], positions.back().y + step[1]});
        sort(positions.begin(), positions.end(), [](Point a, Point b) { return a.x < b.x; });
        least = LLONG_MAX;
        search(positions.begin(), positions.end());
        return least;
    }
};
