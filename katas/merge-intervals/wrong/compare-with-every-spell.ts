// TLE: Comparing each interval with all the others takes N^2 steps; once sorted, one is enough.
export function solution(intervals: number[][]): number[][] {
  let merged: number[][] = [];
  for (let [start, end] of intervals) {
    const apart: number[][] = [];
    for (const each of merged) {
      if (each[1] < start || end < each[0]) apart.push(each);
      else [start, end] = [Math.min(start, each[0]), Math.max(end, each[1])];
    }
    apart.push([start, end]);
    merged = apart;
  }
  return merged.sort((a, b) => a[0] - b[0]);
}
