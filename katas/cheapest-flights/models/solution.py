from math import inf


# Bellman and Ford's algorithm, stopped early: each round allows one more flight, and builds only
# on the round before. O(k · (n + m)) time, O(n) space.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0
        for _ in range(k + 1):
            before = cheapest.copy()
            for origin, destination, price in flights:
                cheapest[destination] = min(cheapest[destination], before[origin] + price)
        return -1 if cheapest[dst] == inf else cheapest[dst]
