// WA: The two middle readings are being averaged, but here the median is the lower of the two.
export function solution(readings: number[]): number[] {
  const sorted: number[] = [];
  return readings.map((reading) => {
    sorted.splice(placeFor(sorted, reading), 0, reading);
    return Math.floor((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2);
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
