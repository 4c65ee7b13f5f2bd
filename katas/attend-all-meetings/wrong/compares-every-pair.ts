// TLE: Comparing every pair of meetings takes quadratic time. Sort them first.
export function canAttendMeetings(intervals: number[][]): boolean {
  return intervals.every(([start, end], i) => {
    for (let other = 0; other < i; other++) {
      if (start < intervals[other][1] && intervals[other][0] < end) return false;
    }
    return true;
  });
}
