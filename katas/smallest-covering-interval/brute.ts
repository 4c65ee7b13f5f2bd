// Looks at every interval for every query. O(n · q) time.
export function minInterval(intervals: number[][], queries: number[]): number[] {
  return queries.map((query) => {
    const covering = intervals.filter(([left, right]) => left <= query && query <= right);
    const sizes = covering.map(([left, right]) => right - left + 1);
    return sizes.length > 0 ? Math.min(...sizes) : -1;
  });
}
