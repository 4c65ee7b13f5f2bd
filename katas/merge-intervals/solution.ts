// In order of start, each interval either joins the latest merged one or begins a new one.
// O(n log n) time, O(n) space.
export function merge(intervals: number[][]): number[][] {
  const merged: number[][] = [];
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const latest = merged.at(-1);
    if (latest !== undefined && start <= latest[1]) latest[1] = Math.max(latest[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

export const solution = merge;
