#include <bits/stdc++.h>
using namespace std;

// Jobs finish in order of length. A job waits for the finished ones, for its full rounds, and for
// the jobs still ahead of it, which a Fenwick tree counts. O(n log n) time and O(n) space.
class Solution {
public:
    vector<long long> finishTimes(vector<int>& pages) {
        int jobs = pages.size();
        vector<int> order(jobs), finished(jobs);
        iota(order.begin(), order.end(), 0);
        stable_sort(order.begin(), order.end(), [&](int a, int b) { return pages[a] < pages[b]; });
        vector<long long> times(jobs);
        long long finishedPages = 0, waiting = jobs;
        for (int job : order) {
            int ahead = job;
            for (int node = job; node > 0; node -= node & -node) ahead -= finished[node];
            times[job] = finishedPages + waiting * (pages[job] - 1) + ahead + 1;
            for (int node = job + 1; node < jobs; node += node & -node) finished[node]++;
            finishedPages += pages[job];
            waiting--;
        }
        return times;
    }
};
