// Whichever day the share is sold, it was best bought on the cheapest day so far.
// O(n) time, O(1) space.
class Solution {
    public int maxProfit(int[] prices) {
        int cheapest = prices[0];
        int bestProfit = 0;
        for (int price : prices) {
            cheapest = Math.min(cheapest, price);
            bestProfit = Math.max(bestProfit, price - cheapest);
        }
        return bestProfit;
    }
}
