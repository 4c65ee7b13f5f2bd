#include <bits/stdc++.h>
using namespace std;

// The tools on hire during a job depend on which jobs are done, not on their order. So find the
// least cost of each set of jobs done first. O(2^n n) time and O(2^n) space.
class Solution {
public:
    int leastHire(vector<int>& days, vector<string>& needs) {
        int jobs = days.size(), all = (1 << jobs) - 1;
        vector<unsigned> tools(jobs), toolsOf(all + 1);
        for (int job = 0; job < jobs; job++) {
            for (char letter : needs[job]) tools[job] |= 1 << (letter - 'a');
            for (int others = 0; others < 1 << job; others++)
                toolsOf[others | 1 << job] = toolsOf[others] | tools[job];
        }
        vector<int> least(all + 1, INT_MAX);
        least[0] = 0;
        for (int done = 0; done < all; done++) {
            unsigned kept = toolsOf[done] & toolsOf[all ^ done];
            for (int job = 0; job < jobs; job++) {
                int after = done | 1 << job;
                if (after == done) continue;
                least[after] = min(least[after], least[done] + days[job] * popcount(kept | tools[job]));
            }
        }
        return least[all];
    }
};
