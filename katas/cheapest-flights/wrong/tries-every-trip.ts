// TLE: Following every trip takes exponential time. Keep only the lowest price for each city and round.
export function findCheapestPrice(
  _n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  const flightsFrom = Map.groupBy(flights, ([from]) => from);
  function cheapest(city: number, flightsLeft: number): number {
    if (city === dst || flightsLeft === 0) return city === dst ? 0 : Infinity;
    const onward = flightsFrom.get(city) ?? [];
    return Math.min(...onward.map(([, to, price]) => price + cheapest(to, flightsLeft - 1)));
  }
  const total = cheapest(src, k + 1);
  return total === Infinity ? -1 : total;
}
