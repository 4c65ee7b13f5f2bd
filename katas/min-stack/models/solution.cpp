#include <bits/stdc++.h>
using namespace std;

// Beside each value stands the minimum of the stack up to it. O(1) time a call, O(n) space.
class MinStack {
public:
    void push(int val) {
        entries.push({val, entries.empty() ? val : min(val, getMin())});
    }

    void pop() { entries.pop(); }

    int top() { return entries.top().value; }

    int getMin() { return entries.top().minimum; }

private:
    struct Entry {
        int value, minimum;
    };
    stack<Entry> entries;
};
