#include <bits/stdc++.h>
using namespace std;

// A stack holds the rectangles that can still grow, lowest at the bottom. O(n) time and space.
// The result is a long long for the bonus tier. Within the usual limits an int holds it.
class Solution {
    struct Rectangle {
        int start;
        long long height;
    };

public:
    long long largestRectangleArea(vector<int>& heights) {
        int bars = heights.size();
        stack<Rectangle> growing;
        long long largest = 0;
        for (int position = 0; position <= bars; position++) {
            // A bar of height 0 after the last one ends all the rectangles that are left.
            int height = position < bars ? heights[position] : 0;
            int start = position;
            while (!growing.empty() && growing.top().height >= height) {
                start = growing.top().start;
                largest = max(largest, (position - start) * growing.top().height);
                growing.pop();
            }
            growing.push({start, height});
        }
        return largest;
    }
};
