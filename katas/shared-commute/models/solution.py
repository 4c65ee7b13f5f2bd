# The shared length is a signed sum of the distances from town 0 to four lowest common ancestors.
# Each is a range minimum in depth-first order. O(n log n + q) time and O(n log n) space.
class Solution:
    def sharedLengths(self, roads: list[list[int]], pairs: list[list[int]]) -> list[int]:
        towns = len(roads) + 1
        exits = [[] for _ in range(towns)]
        for u, v, length in roads:
            exits[u].append((v, length))
            exits[v].append((u, length))
        place = [-1] * towns
        distance = [0] * towns
        above = []  # the distance of each town's parent, in depth-first order
        stack = [(0, 0)]
        while stack:
            town, parent = stack.pop()
            place[town] = len(above)
            above.append(distance[parent])
            for other, length in exits[town]:
                if place[other] < 0:
                    distance[other] = distance[town] + length
                    stack.append((other, town))
        least = [above]  # least[k][i] is the minimum of 2^k entries from i on
        while 2 ** len(least) < towns:
            row, half = least[-1], 2 ** (len(least) - 1)
            least.append([x if x < y else y for x, y in zip(row, row[half:])])

        def together(a, b):
            """How far the routes from town 0 to a and to b run together."""
            if a == b:
                return distance[a]
            early, late = sorted((place[a], place[b]))
            k = (late - early).bit_length() - 1
            return min(least[k][early + 1], least[k][late + 1 - (1 << k)])

        return [
            abs(together(a, c) + together(b, d) - together(a, d) - together(b, c))
            for a, b, c, d in pairs
        ]
