// WA: Each city is settled at its lowest price, but a dearer way there with fewer stops may be needed.
export function findCheapestPrice(
  _n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  const settled = new Set<number>();
  const trips = [{ city: src, total: 0, flown: 0 }];
  while (trips.length > 0) {
    const { city, total, flown } = trips.sort((a, b) => b.total - a.total).pop()!;
    if (city === dst) return total;
    if (settled.has(city)) continue;
    settled.add(city);
    for (const [from, to, price] of flights) {
      if (from === city && flown <= k) {
        trips.push({ city: to, total: total + price, flown: flown + 1 });
      }
    }
  }
  return -1;
}
