// Scans forward from each day. O(n²) time.
export function dailyTemperatures(temperatures: number[]): number[] {
  return temperatures.map((reading, day) =>
    temperatures.slice(day + 1).findIndex((later) => later > reading) + 1
  );
}
