// Keeps the best balance for each way a day can end: holding a share, having just sold, or free
// to buy tomorrow. O(n) time and O(1) space.
class Solution {
    public int maxProfit(int[] prices) {
        int holding = Integer.MIN_VALUE;
        int justSold = Integer.MIN_VALUE;
        int free = 0;
        for (int price : prices) {
            int afterSale = holding + price;
            holding = Math.max(holding, free - price);
            free = Math.max(free, justSold);
            justSold = afterSale;
        }
        return Math.max(free, justSold);
    }
}
