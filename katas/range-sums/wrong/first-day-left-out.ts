// WA: The first day of each range is being subtracted away; subtract only the days before it.
export function solution(changes: number[], ranges: number[][]): number[] {
  let total = 0;
  const totals = changes.map((change) => total += change);
  return ranges.map(([first, last]) => totals[last] - totals[first]);
}
