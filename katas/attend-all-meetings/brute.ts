// Books each unit of time, and looks for one that is booked twice.
export function canAttendMeetings(intervals: number[][]): boolean {
  const booked = intervals.flatMap(([start, end]) =>
    Array.from({ length: end - start }, (_, offset) => start + offset)
  );
  return new Set(booked).size === booked.length;
}
