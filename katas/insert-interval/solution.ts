// Keeps the intervals on either side of the new one, and merges the rest. O(n) time and space.
export function insert(intervals: number[][], newInterval: number[]): number[][] {
  let [low, high] = newInterval;
  const before: number[][] = [];
  const after: number[][] = [];
  for (const [start, end] of intervals) {
    if (end < low) before.push([start, end]);
    else if (start > high) after.push([start, end]);
    else {
      low = Math.min(low, start);
      high = Math.max(high, end);
    }
  }
  return [...before, [low, high], ...after];
}
