import heapq


# In order of start, reuse the room that comes free soonest if it is ready, and otherwise add one.
# O(n log n) time, O(n) space.
class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_at = []  # A heap, with one time for each room.
        for start, end in sorted(intervals):
            if free_at and free_at[0] <= start:
                heapq.heapreplace(free_at, end)
            else:
                heapq.heappush(free_at, end)
        return len(free_at)
