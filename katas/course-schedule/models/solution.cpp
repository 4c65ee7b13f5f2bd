#include <bits/stdc++.h>
using namespace std;

// Kahn's algorithm: takes each course once nothing is missing for it. O(V + E) time and space.
class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<int> missing(numCourses);
        vector<vector<int>> unlocks(numCourses);
        for (const auto& rule : prerequisites) {
            missing[rule[0]]++;
            unlocks[rule[1]].push_back(rule[0]);
        }
        queue<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) ready.push(course);
        }
        int taken = 0;
        for (; !ready.empty(); ready.pop()) {
            taken++;
            for (int later : unlocks[ready.front()]) {
                if (--missing[later] == 0) ready.push(later);
            }
        }
        return taken == numCourses;
    }
};
