// TLE: Keeping all the readings sorted takes N^2 steps; only the two in the middle must be at hand.
export function solution(readings: number[]): number[] {
  const sorted: number[] = [];
  return readings.map((reading) => {
    let at = sorted.length;
    for (; at > 0 && sorted[at - 1] > reading; at--) sorted[at] = sorted[at - 1];
    sorted[at] = reading;
    return sorted[(sorted.length - 1) >> 1];
  });
}
