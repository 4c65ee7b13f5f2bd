#include <bits/stdc++.h>
using namespace std;

// Two heaps hold the lower and the upper half, and their tops meet in the middle.
// O(log n) time to add, O(1) to ask, O(n) space.
class MedianFinder {
public:
    void addNum(int num) {
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() {
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }

private:
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<int>> upper;
};
