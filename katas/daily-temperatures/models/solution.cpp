#include <bits/stdc++.h>
using namespace std;

// A stack holds the days that still wait for a warmer one. O(n) time and space.
class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int days = temperatures.size();
        vector<int> waits(days);
        stack<int> waiting;
        for (int today = 0; today < days; today++) {
            while (!waiting.empty() && temperatures[waiting.top()] < temperatures[today]) {
                waits[waiting.top()] = today - waiting.top();
                waiting.pop();
            }
            waiting.push(today);
        }
        return waits;
    }
};
