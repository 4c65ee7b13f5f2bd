from math import inf


# Prim's algorithm: the network grows by the nearest point outside it. Every point outside keeps
# the cost of its cheapest link in. O(n²) time, O(n) space.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        (new_x, new_y), *outside = points
        costs = [inf] * len(outside)
        total = 0
        while outside:
            for at, (x, y) in enumerate(outside):
                link = abs(x - new_x) + abs(y - new_y)
                if link < costs[at]:
                    costs[at] = link
            nearest = costs.index(min(costs))
            new_x, new_y = outside.pop(nearest)
            total += costs.pop(nearest)
        return total
