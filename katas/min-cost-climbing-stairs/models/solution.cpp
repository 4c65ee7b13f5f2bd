#include <bits/stdc++.h>
using namespace std;

// The cheapest climb to a step comes from the cheaper of the two below it. O(n) time, O(1) space.
class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int twoBelow = 0, oneBelow = 0;
        for (int price : cost) {
            int here = price + min(twoBelow, oneBelow);
            twoBelow = oneBelow;
            oneBelow = here;
        }
        return min(twoBelow, oneBelow);
    }
};
