// WA: Each meeting is compared only with the one before it, but any earlier room may have come free.
export function solution(meetings: number[][]): number {
  meetings.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let rooms = 1;
  for (let at = 1; at < meetings.length; at++) if (meetings[at][0] < meetings[at - 1][1]) rooms++;
  return rooms;
}
