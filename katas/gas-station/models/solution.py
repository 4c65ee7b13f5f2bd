# When the tank runs dry, no station since the start would have done better, so the next candidate
# is the one after. The last candidate works if there is enough fuel in all. O(n) time, O(1) space.
class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        start = tank = 0
        for station, (fuel, burnt) in enumerate(zip(gas, cost)):
            tank += fuel - burnt
            if tank < 0:
                start, tank = station + 1, 0
        return start
