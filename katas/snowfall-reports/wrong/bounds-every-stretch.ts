// TLE: Tightening the bounds between all pairs of days takes cubic time, and only one pair is asked for.
export function mostSnow(days: number, cap: number, reports: number[][]): number {
  const gain = Array.from(
    { length: days + 1 },
    (_, from) => new Float64Array(days + 1).map((_, to) => Math.max(to - from, 0) * cap),
  );
  for (const [first, last, least, most] of reports) {
    gain[first][last + 1] = Math.min(gain[first][last + 1], most);
    gain[last + 1][first] = Math.min(gain[last + 1][first], -least);
  }
  for (let via = 0; via <= days; via++) {
    for (const row of gain) {
      for (let to = 0; to <= days; to++) row[to] = Math.min(row[to], row[via] + gain[via][to]);
    }
    if (gain.some((row, day) => row[day] < 0)) return -1;
  }
  return gain[0][days];
}
