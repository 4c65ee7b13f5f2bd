from bisect import bisect_right
from collections import defaultdict


# Each key's versions arrive in order of time, so binary search finds the one in force.
# O(1) time for set, O(log n) for get, and O(n) space.
class TimeMap:
    def __init__(self):
        self.times = defaultdict(list)
        self.values = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        first_too_late = bisect_right(self.times.get(key, []), timestamp)
        return self.values[key][first_too_late - 1] if first_too_late else ""
