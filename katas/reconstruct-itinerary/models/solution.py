from collections import defaultdict


# Hierholzer's algorithm: always fly to the earliest airport, and write an airport down when it has
# no tickets left. That gives the journey backwards. O(n log n) time, O(n) space.
class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        destinations = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            destinations[origin].append(destination)
        backwards = []

        def visit(airport: str) -> None:
            while destinations[airport]:
                visit(destinations[airport].pop())
            backwards.append(airport)

        visit("JFK")
        return backwards[::-1]
