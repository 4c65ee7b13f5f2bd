// A stack holds the days that still wait for a warmer one. O(n) time and space.
export function dailyTemperatures(temperatures: number[]): number[] {
  const waits = temperatures.map(() => 0);
  const waiting: number[] = [];
  temperatures.forEach((reading, today) => {
    while (waiting.length > 0 && temperatures[waiting.at(-1)!] < reading) {
      const day = waiting.pop()!;
      waits[day] = today - day;
    }
    waiting.push(today);
  });
  return waits;
}
