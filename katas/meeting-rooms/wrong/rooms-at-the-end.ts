// WA: This is the number of rooms in use when the last meeting starts, not at the busiest moment.
export function solution(meetings: number[][]): number {
  const starts = meetings.map(([start]) => start).sort((a, b) => a - b);
  const ends = meetings.map(([, end]) => end).sort((a, b) => a - b);
  let inUse = 0;
  let ended = 0;
  for (const start of starts) {
    for (; ends[ended] <= start; ended++) inUse--;
    inUse++;
  }
  return inUse;
}
