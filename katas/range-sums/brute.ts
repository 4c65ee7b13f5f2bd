// Add up each range day by day.
export function solution(changes: number[], ranges: number[][]): number[] {
  return ranges.map(([first, last]) => changes.slice(first, last + 1).reduce((a, b) => a + b));
}
