// WA: A meeting that starts just as another ends is given a new room, but it can take the same one.
export function solution(meetings: number[][]): number {
  const starts = meetings.map(([start]) => start).sort((a, b) => a - b);
  const ends = meetings.map(([, end]) => end).sort((a, b) => a - b);
  let reused = 0;
  for (const start of starts) if (ends[reused] < start) reused++;
  return meetings.length - reused;
}
