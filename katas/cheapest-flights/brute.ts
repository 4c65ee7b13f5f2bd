// Tries every trip of at most k + 1 flights. O(nᵏ⁺¹) time.
export function findCheapestPrice(
  _n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  function totals(city: number, flightsLeft: number): number[] {
    if (city === dst) return [0];
    return flights.filter(([from]) => from === city && flightsLeft > 0)
      .flatMap(([, to, price]) => totals(to, flightsLeft - 1).map((rest) => price + rest));
  }
  return totals(src, k + 1).sort((a, b) => a - b)[0] ?? -1;
}
