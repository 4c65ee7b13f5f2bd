// Paints every covered half unit on a line, and reads off the painted runs.
export function insert(intervals: number[][], newInterval: number[]): number[][] {
  const painted = new Set<number>();
  for (const [start, end] of [...intervals, newInterval]) {
    for (let point = start; point <= end; point += 0.5) painted.add(point);
  }
  const points = [...painted].sort((a, b) => a - b);
  const starts = points.filter((point) => !painted.has(point - 0.5));
  const ends = points.filter((point) => !painted.has(point + 0.5));
  return starts.map((start, i) => [start, ends[i]]);
}
