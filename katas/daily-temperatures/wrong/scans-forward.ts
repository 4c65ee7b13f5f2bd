// TLE: Scanning forward from every day takes quadratic time when it does not get warmer.
export function dailyTemperatures(temperatures: number[]): number[] {
  return temperatures.map((reading, day) => {
    for (let later = day + 1; later < temperatures.length; later++) {
      if (temperatures[later] > reading) return later - day;
    }
    return 0;
  });
}
