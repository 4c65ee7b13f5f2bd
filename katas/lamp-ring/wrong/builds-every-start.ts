// TLE: Backtracking visits each matching start, and there can be exponentially many.
export function countStarts(rule: string, ticks: number, photo: string): number {
  const n = photo.length;
  const start: number[] = [];
  const lampAt = (i: number, tick: number): number => {
    if (tick === 0) return start[(i + n) % n];
    const [l, c, r] = [i - 1, i, i + 1].map((lamp) => lampAt(lamp, tick - 1));
    return Number(rule[4 * l + 2 * c + r]);
  };
  const fits = (i: number): boolean => photo[i] === "?" || Number(photo[i]) === lampAt(i, ticks);
  const extend = (placed: number): number => {
    if (placed > 2 * ticks && !fits(placed - ticks - 1)) return 0;
    if (placed === n) return Number(start.every((_, i) => fits(i)));
    start[placed] = 0;
    const withOff = extend(placed + 1);
    start[placed] = 1;
    return withOff + extend(placed + 1);
  };
  return extend(0) % 1_000_000_007;
}
