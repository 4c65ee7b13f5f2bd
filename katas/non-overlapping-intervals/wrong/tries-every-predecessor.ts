// TLE: Finding the longest chain by trying every earlier interval takes quadratic time.
export function eraseOverlapIntervals(intervals: number[][]): number {
  const sorted = intervals.toSorted((a, b) => a[0] - b[0]);
  const chains = sorted.map(() => 1);
  sorted.forEach(([start], last) => {
    for (let before = 0; before < last; before++) {
      if (sorted[before][1] <= start) chains[last] = Math.max(chains[last], chains[before] + 1);
    }
  });
  return sorted.length - chains.reduce((longest, length) => Math.max(longest, length));
}
