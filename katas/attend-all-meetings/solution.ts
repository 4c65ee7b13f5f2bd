// In order of their starts, only neighbours need comparing. O(n log n) time, O(n) space.
export function canAttendMeetings(intervals: number[][]): boolean {
  let freeFrom = 0;
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    if (start < freeFrom) return false;
    freeFrom = end;
  }
  return true;
}
