// TLE: The orders of the rows are tried one by one, though only their cycle lengths matter.
export function countTables(critics: number, films: number, stars: number): number {
  const gcd = (a: number, b: number): number => b === 0 ? a : gcd(b, a % b);
  const tables = (rows: number, columns: number): bigint => {
    let [total, orders] = [0n, 0n];
    // Each row starts a cycle, or follows one of the rows of an earlier cycle.
    const place = (placed: number, cycles: number[]): void => {
      if (placed < rows) {
        place(placed + 1, [...cycles, 1]);
        cycles.forEach((length, i) => {
          for (let after = 0; after < length; after++) {
            place(placed + 1, cycles.with(i, length + 1));
          }
        });
        return;
      }
      const kept = [1n];
      for (let width = 1; width <= columns; width++) {
        const terms = kept.map((rest, others) =>
          rest * BigInt(stars + 1) ** BigInt(cycles.reduce((n, a) => n + gcd(a, width - others), 0))
        );
        kept.push(terms.reduce((a, b) => a + b) / BigInt(width));
      }
      total += kept[columns];
      orders++;
    };
    place(0, []);
    return total / orders;
  };
  const withFullRows = (width: number): bigint =>
    tables(critics, width) - tables(critics - 1, width);
  return Number((withFullRows(films) - withFullRows(films - 1)) % 1_000_000_007n);
}
