#include <bits/stdc++.h>
using namespace std;

// Whichever day the share is sold, it was best bought on the cheapest day so far.
// O(n) time, O(1) space.
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int cheapest = prices[0], bestProfit = 0;
        for (int price : prices) {
            cheapest = min(cheapest, price);
            bestProfit = max(bestProfit, price - cheapest);
        }
        return bestProfit;
    }
};
