import heapq
from collections import Counter, deque


# Always runs the ready letter with the most tasks left; the others wait in a queue.
# O(t log 26) time for t tasks, O(26) space.
class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        # heapq gives the smallest first, so the counts in it are negated.
        ready = [-count for count in Counter(tasks).values()]
        heapq.heapify(ready)
        cooling = deque()
        time = 0
        while ready or cooling:
            if cooling and (not ready or cooling[0][0] == time):
                time, left = cooling.popleft()
                heapq.heappush(ready, -left)
            left = -heapq.heappop(ready) - 1
            time += 1
            if left > 0:
                cooling.append((time + n, left))
        return time
