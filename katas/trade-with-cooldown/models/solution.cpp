#include <bits/stdc++.h>
using namespace std;

// Keeps the best balance for each way a day can end: holding a share, having just sold, or free
// to buy tomorrow. O(n) time and O(1) space.
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = INT_MIN, justSold = INT_MIN, free = 0;
        for (int price : prices) {
            int afterSale = holding + price;
            holding = max(holding, free - price);
            free = max(free, justSold);
            justSold = afterSale;
        }
        return max(free, justSold);
    }
};
