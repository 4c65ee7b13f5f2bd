# In order of their starts, only neighbours need comparing. O(n log n) time, O(n) space.
class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        meetings = sorted(intervals)
        return all(end <= start for (_, end), (start, _) in zip(meetings, meetings[1:]))
