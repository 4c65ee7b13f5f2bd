# From the front backwards, a car leads a new fleet if it would arrive after the fleet ahead.
# O(n log n) time and O(n) space.
class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets = 0
        fleet_arrival = 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) / pace
            if arrival > fleet_arrival:
                fleets += 1
                fleet_arrival = arrival
        return fleets
