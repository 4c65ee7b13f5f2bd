// Sort the readings so far afresh each time.
export function solution(readings: number[]): number[] {
  return readings.map((_, latest) => {
    const sorted = readings.slice(0, latest + 1).sort((a, b) => a - b);
    return sorted[Math.ceil(sorted.length / 2) - 1];
  });
}
