// Work out once the total of the days before each day. A range's sum is then the difference of two
// of those totals. O(N + Q) time and memory.
export function solution(changes: number[], ranges: number[][]): number[] {
  const totalBefore = runningTotals(changes);
  return ranges.map(([first, last]) => totalBefore[last + 1] - totalBefore[first]);
}

/** The totals of the first 0, 1, ..., N changes. */
function runningTotals(changes: number[]): number[] {
  const totals = [0];
  for (const [day, change] of changes.entries()) totals.push(totals[day] + change);
  return totals;
}
