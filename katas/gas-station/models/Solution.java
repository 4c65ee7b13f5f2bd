// When the tank runs dry, no station since the start would have done better, so the next candidate
// is the one after. The last candidate works if there is enough fuel in all. O(n) time, O(1) space.
class Solution {
    public int canCompleteCircuit(int[] gas, int[] cost) {
        int start = 0, tank = 0, total = 0;
        for (int station = 0; station < gas.length; station++) {
            int gain = gas[station] - cost[station];
            total += gain;
            tank += gain;
            if (tank < 0) {
                start = station + 1;
                tank = 0;
            }
        }
        return total >= 0 ? start : -1;
    }
}
