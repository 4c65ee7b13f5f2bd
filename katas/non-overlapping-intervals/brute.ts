// Tries every set of intervals to keep. O(n² · 2ⁿ) time.
export function eraseOverlapIntervals(intervals: number[][]): number {
  let mostKept = 0;
  for (let set = 0; set < 2 ** intervals.length; set++) {
    const kept = intervals.filter((_, i) => set & (1 << i));
    const clashes = kept.some((a, i) => kept.some((b, j) => i < j && a[0] < b[1] && b[0] < a[1]));
    if (!clashes) mostKept = Math.max(mostKept, kept.length);
  }
  return intervals.length - mostKept;
}
