#include <bits/stdc++.h>
using namespace std;

// Kahn's algorithm: take any course that waits for nothing, and tell those that waited for it.
// Courses on a cycle are never freed. O(courses + pairs) time and space.
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> followers(numCourses);
        vector<int> waitingFor(numCourses);
        for (const auto& rule : prerequisites) {
            followers[rule[1]].push_back(rule[0]);
            waitingFor[rule[0]]++;
        }
        // The order is also the queue: the loop goes on to the courses that it appends.
        vector<int> order;
        for (int course = 0; course < numCourses; course++) {
            if (waitingFor[course] == 0) order.push_back(course);
        }
        for (size_t taken = 0; taken < order.size(); taken++) {
            for (int follower : followers[order[taken]]) {
                if (--waitingFor[follower] == 0) order.push_back(follower);
            }
        }
        if ((int)order.size() < numCourses) return {};
        return order;
    }
};
