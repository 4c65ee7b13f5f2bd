// TLE: Trying every start and end takes N^2 steps; count the running totals in a map instead.
export function solution(climbs: number[], target: number): number {
  let stretches = 0;
  for (let start = 0; start < climbs.length; start++) {
    let sum = 0;
    for (let end = start; end < climbs.length; end++) {
      sum += climbs[end];
      if (sum === target) stretches++;
    }
  }
  return stretches;
}
