// Most rooms are in use when some meeting starts, so count the meetings under way at each start.
export function solution(meetings: number[][]): number {
  const underWay = (time: number): number =>
    meetings.filter(([start, end]) => start <= time && time < end).length;
  return Math.max(...meetings.map(([start]) => underWay(start)));
}
