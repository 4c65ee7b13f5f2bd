// A spell starts where nobody was watching just before, and ends where nobody is just after.
export function solution(watches: number[][]): number[][] {
  const watched = (time: number): boolean => watches.some(([from, to]) => from < time && time < to);
  const times = [...new Set(watches.flat())].sort((a, b) => a - b);
  const starts = times.filter((time) => !watched(time - 0.5));
  const ends = times.filter((time) => !watched(time + 0.5));
  return starts.map((start, spell) => [start, ends[spell]]);
}
