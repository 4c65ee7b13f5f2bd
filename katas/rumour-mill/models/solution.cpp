#include <bits/stdc++.h>
using namespace std;

// Tell the slowest branch first. One pass times each subtree; a second hands each child the time of
// everything else, from maxima before and after it in that order. O(n log n) time and O(n) space.
class Solution {
    vector<vector<int>> friends;
    vector<int> below, times;

    // The minutes that the person needs for their subtree.
    int timeSubtree(int person, int parent) {
        vector<int> branches;
        for (int child : friends[person])
            if (child != parent) branches.push_back(timeSubtree(child, person));
        sort(branches.rbegin(), branches.rend());
        for (int turn = 0; turn < ssize(branches); turn++)
            below[person] = max(below[person], branches[turn] + turn + 1);
        return below[person];
    }

    // above is the minutes that the parent needs for everyone outside the person's subtree.
    void startFrom(int person, int parent, int above) {
        vector<pair<int, int>> turns;
        for (int other : friends[person])
            turns.push_back({other == parent ? above : below[other], other});
        sort(turns.rbegin(), turns.rend());
        vector<int> latestBefore{0};
        for (int turn = 0; turn < ssize(turns); turn++)
            latestBefore.push_back(max(latestBefore[turn], turns[turn].first + turn + 1));
        times[person] = latestBefore.back();
        for (int turn = turns.size() - 1, latestAfter = 0; turn >= 0; turn--) {
            auto [time, other] = turns[turn];
            if (other != parent) startFrom(other, person, max(latestBefore[turn], latestAfter - 1));
            latestAfter = max(latestAfter, time + turn + 1);
        }
    }

public:
    vector<int> spreadTimes(vector<vector<int>>& friendships) {
        friends.assign(friendships.size() + 1, {});
        for (auto& pair : friendships) {
            friends[pair[0]].push_back(pair[1]);
            friends[pair[1]].push_back(pair[0]);
        }
        below = times = vector<int>(friends.size());
        timeSubtree(0, -1);
        startFrom(0, -1, 0);
        return times;
    }
};
