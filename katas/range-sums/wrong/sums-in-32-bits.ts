// WA: The sums overflow 32 bits; they can reach 2 × 10^14.
export function solution(changes: number[], ranges: number[][]): number[] {
  const totals = new Int32Array(changes.length + 1);
  for (const [day, change] of changes.entries()) totals[day + 1] = totals[day] + change;
  return ranges.map(([first, last]) => (totals[last + 1] - totals[first]) | 0);
}
