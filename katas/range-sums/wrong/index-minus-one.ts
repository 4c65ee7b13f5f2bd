// WA: For a range that starts on day 0, index -1 wraps round and the grand total is subtracted.
export function solution(changes: number[], ranges: number[][]): number[] {
  let total = 0;
  const totals = changes.map((change) => total += change);
  return ranges.map(([first, last]) => totals[last] - totals.at(first - 1)!);
}
