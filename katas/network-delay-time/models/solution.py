from collections import defaultdict
from heapq import heappop, heappush


# Dijkstra's algorithm: a heap hands out arrivals in order of time, and only the first at each node
# is passed on. O(n + m log m) time, O(n + m) space.
class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links_from = defaultdict(list)
        for source, target, delay in times:
            links_from[source].append((target, delay))
        reached = set()
        arrivals = [(0, k)]
        while arrivals:
            time, node = heappop(arrivals)
            if node in reached:
                continue
            reached.add(node)
            if len(reached) == n:
                return time
            for target, delay in links_from[node]:
                heappush(arrivals, (time + delay, target))
        return -1
