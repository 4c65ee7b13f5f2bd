// WA: With an even number of readings the upper middle one is reported, but the lower is wanted.
export function solution(readings: number[]): number[] {
  const sorted: number[] = [];
  return readings.map((reading) => {
    sorted.splice(placeFor(sorted, reading), 0, reading);
    return sorted[sorted.length >> 1];
  });
}

function placeFor(sorted: number[], reading: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < reading) low = middle + 1;
    else high = middle;
  }
  return low;
}
