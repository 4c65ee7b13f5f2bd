#include <bits/stdc++.h>
using namespace std;

// 2-SAT: a kit forces each opponent out of that colour. Kosaraju's method orders the strong
// components of these implications, and each team takes its later kit. O(n + m) time and space.
class Solution {
    // Team t's kits are 2t and 2t + 1, so kit ^ 1 is the same team's other kit.
    vector<vector<int>> clashes;
    vector<int> finished, component;
    vector<bool> isSeen;

    void follow(int kit) {
        if (isSeen[kit]) return;
        isSeen[kit] = true;
        for (int rival : clashes[kit]) follow(rival ^ 1);
        finished.push_back(kit);
    }

    void gather(int kit, int rank) {
        if (component[kit]) return;
        component[kit] = rank;
        // What clashes with the team's other kit forces this one.
        for (int cause : clashes[kit ^ 1]) gather(cause, rank);
    }

public:
    string chooseKits(vector<vector<int>>& kits, vector<vector<int>>& matches) {
        int count = 2 * kits.size();
        clashes.assign(count, {});
        for (auto& match : matches)
            for (int kit : {2 * match[0], 2 * match[0] + 1})
                for (int rival : {2 * match[1], 2 * match[1] + 1}) {
                    if (kits[kit / 2][kit % 2] != kits[rival / 2][rival % 2]) continue;
                    clashes[kit].push_back(rival);
                    clashes[rival].push_back(kit);
                }
        isSeen.assign(count, false);
        component.assign(count, 0);
        finished.clear();
        for (int kit = 0; kit < count; kit++) follow(kit);
        for (int rank = 1; rank <= count; rank++) gather(finished[count - rank], rank);
        string choice;
        for (int home = 0; home < count; home += 2) {
            if (component[home] == component[home + 1]) return "impossible";
            choice += component[home] > component[home + 1] ? 'H' : 'A';
        }
        return choice;
    }
};
