// WA: This is the middle reading in the order taken, but the median is the middle in sorted order.
export function solution(readings: number[]): number[] {
  return readings.map((_, latest) => readings[latest >> 1]);
}
