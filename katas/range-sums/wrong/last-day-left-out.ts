// WA: The last day of each range is being left out; a range includes both of its ends.
export function solution(changes: number[], ranges: number[][]): number[] {
  const totals = [0];
  for (const [day, change] of changes.entries()) totals.push(totals[day] + change);
  return ranges.map(([first, last]) => totals[last] - totals[first]);
}
