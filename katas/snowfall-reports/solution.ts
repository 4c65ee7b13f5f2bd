// Every rule bounds a difference of two running totals, like an edge in a shortest path problem.
// Bellman-Ford finds the greatest totals, or a negative cycle. O(n (n + m)) time, O(n + m) space.
export function mostSnow(days: number, cap: number, reports: number[][]): number {
  /** Each says that `before[to] <= before[from] + gain`. */
  const rules: { from: number; to: number; gain: number }[] = [];
  const limit = ([first, last, least, most]: number[]): void => {
    rules.push({ from: first, to: last + 1, gain: most });
    rules.push({ from: last + 1, to: first, gain: 0 - least });
  };
  for (let day = 0; day < days; day++) limit([day, day, 0, cap]);
  reports.forEach(limit);

  const before = Float64Array.from({ length: days + 1 }, (_, day) => day * cap);
  for (let round = 0; round <= days; round++) {
    let isSettled = true;
    for (const { from, to, gain } of rules) {
      if (before[from] + gain >= before[to]) continue;
      before[to] = before[from] + gain;
      isSettled = false;
    }
    if (isSettled) return before[days];
  }
  return -1;
}
