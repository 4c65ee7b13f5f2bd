#include <bits/stdc++.h>
using namespace std;

// Always runs the ready letter with the most tasks left; the others wait in a queue.
// O(t log 26) time for t tasks, O(26) space.
class Solution {
    struct Cooling {
        int left, readyAt;
    };

public:
    int leastInterval(vector<char>& tasks, int n) {
        unordered_map<char, int> counts;
        for (char task : tasks) counts[task]++;
        priority_queue<int> ready;
        for (auto [task, count] : counts) ready.push(count);
        queue<Cooling> cooling;
        int time = 0;
        while (!ready.empty() || !cooling.empty()) {
            if (ready.empty()) time = cooling.front().readyAt;
            if (!cooling.empty() && cooling.front().readyAt == time) {
                ready.push(cooling.front().left);
                cooling.pop();
            }
            int left = ready.top() - 1;
            ready.pop();
            time++;
            if (left > 0) cooling.push({left, time + n});
        }
        return time;
    }
};
