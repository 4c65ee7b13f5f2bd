# With all plants merged into one root, only a bridge cuts anything off: the houses below it in a
# depth-first search. O(n + m) time and space.
class Solution:
    def housesCutOff(self, sites: str, cables: list[list[int]]) -> list[int]:
        root = len(sites)
        exits = [[] for _ in range(root + 1)]
        for cable, ends in enumerate(cables):
            a, b = (root if sites[site] == "P" else site for site in ends)
            exits[a].append((b, cable))
            exits[b].append((a, cable))
        losses = [0] * len(cables)
        arrival = {}

        def explore(node, entry):
            """The houses in the subtree, and the earliest arrival that a cable from it leads to."""
            earliest = arrival[node] = len(arrival)
            houses = int(node != root and sites[node] == "H")
            for to, cable in exits[node]:
                if cable == entry:
                    continue
                if to in arrival:
                    earliest = min(earliest, arrival[to])
                    continue
                houses_below, earliest_below = explore(to, cable)
                if earliest_below > arrival[node]:
                    losses[cable] = houses_below
                houses += houses_below
                earliest = min(earliest, earliest_below)
            return houses, earliest

        explore(root, None)
        return losses
