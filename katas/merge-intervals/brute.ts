// A merged interval starts where nothing covers just before, and ends where nothing does just after.
export function solution(intervals: number[][]): number[][] {
  const isCovered = (time: number): boolean =>
    intervals.some(([from, to]) => from < time && time < to);
  const times = [...new Set(intervals.flat())].sort((a, b) => a - b);
  const starts = times.filter((time) => !isCovered(time - 0.5));
  const ends = times.filter((time) => !isCovered(time + 0.5));
  return starts.map((start, each) => [start, ends[each]]);
}
