#include <bits/stdc++.h>
using namespace std;

// Hierholzer's algorithm: always fly to the earliest airport, and write an airport down when it has
// no tickets left. That gives the journey backwards. O(n log n) time, O(n) space.
class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        map<string, priority_queue<string, vector<string>, greater<>>> destinations;
        for (const auto& ticket : tickets) destinations[ticket[0]].push(ticket[1]);
        vector<string> backwards;
        function<void(const string&)> visit = [&](const string& airport) {
            auto& unused = destinations[airport];
            while (!unused.empty()) {
                string next = unused.top();
                unused.pop();
                visit(next);
            }
            backwards.push_back(airport);
        };
        visit("JFK");
        return vector<string>(backwards.rbegin(), backwards.rend());
    }
};
