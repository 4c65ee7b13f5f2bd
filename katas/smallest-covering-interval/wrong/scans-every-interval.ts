// TLE: Looking at every interval for every query takes O(n · q) time. Sort both, and sweep.
export function minInterval(intervals: number[][], queries: number[]): number[] {
  return queries.map((query) => {
    let smallest = Infinity;
    for (const [left, right] of intervals) {
      if (left <= query && query <= right) smallest = Math.min(smallest, right - left + 1);
    }
    return smallest === Infinity ? -1 : smallest;
  });
}
