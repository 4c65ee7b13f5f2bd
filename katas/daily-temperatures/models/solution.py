# A stack holds the days that still wait for a warmer one. O(n) time and space.
class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting = []
        for today, reading in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < reading:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
