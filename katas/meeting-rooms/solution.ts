// Take the starts in order, and the ends in order. A meeting takes over the room that comes free
// soonest if that one is ready, and otherwise needs a new room. O(n log n) time, O(n) space.
export function minMeetingRooms(intervals: number[][]): number {
  const starts = intervals.map(([start]) => start).sort((a, b) => a - b);
  const ends = intervals.map(([, end]) => end).sort((a, b) => a - b);
  let rooms = 0;
  let takenOver = 0;
  for (const start of starts) {
    if (ends[takenOver] <= start) takenOver++;
    else rooms++;
  }
  return rooms;
}

export const solution = minMeetingRooms;
