// TLE: Searching all the rooms for each meeting takes N^2 steps; only the one free soonest matters.
export function solution(meetings: number[][]): number {
  const freeAt: number[] = [];
  for (const [start, end] of meetings.sort((a, b) => a[0] - b[0])) {
    let room = 0;
    while (room < freeAt.length && freeAt[room] > start) room++;
    freeAt[room] = end;
  }
  return freeAt.length;
}
