// Goes through the intervals by their ends, and keeps each that fits. O(n log n) time, O(n) space.
export function eraseOverlapIntervals(intervals: number[][]): number {
  let removed = 0;
  let freeFrom = -Infinity;
  for (const [start, end] of intervals.toSorted((a, b) => a[1] - b[1])) {
    if (start >= freeFrom) freeFrom = end;
    else removed++;
  }
  return removed;
}
