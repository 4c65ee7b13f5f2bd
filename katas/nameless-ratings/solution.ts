// Burnside's lemma over the orders of the rows, grouped by their cycle lengths. Tables with blank
// lines go by inclusion and exclusion. O(p(critics) · films · (critics + films)) operations, where
// p counts partitions.
const MODULUS = 1_000_000_007n;

export function countTables(critics: number, films: number, stars: number): number {
  const marks = BigInt(stars + 1);
  const all = tablesByWidth(critics, { films, marks });
  const withBlankRow = tablesByWidth(critics - 1, { films, marks });
  const withFullRows = (width: number): bigint => all[width] - withBlankRow[width];
  return Number((withFullRows(films) - withFullRows(films - 1)) % MODULUS);
}

/** The different tables of each width up to `films`, with blank rows and columns allowed. */
function tablesByWidth(rows: number, { films, marks }: { films: number; marks: bigint }): bigint[] {
  const totals = new Array<bigint>(films + 1).fill(0n);
  let orders = 1n;
  for (let row = rows; row > 0; row--) orders *= BigInt(row);
  for (const cycles of partitions(rows, rows)) {
    let alike = orders;
    cycles.forEach((length, i) => alike /= BigInt(length * (i - cycles.indexOf(length) + 1)));
    // The fillings of a cycle of k columns, and the multisets of k columns that this order keeps.
    const fillings = totals.map((_, k) =>
      marks ** BigInt(cycles.reduce((n, a) => n + gcd(a, k), 0))
    );
    const kept = [1n];
    for (let width = 1; width <= films; width++) {
      const sum = kept.reduce((sum, rest, others) => sum + rest * fillings[width - others], 0n);
      kept.push(sum / BigInt(width));
    }
    kept.forEach((count, width) => totals[width] += alike * count);
  }
  return totals.map((total) => total / orders);
}

function* partitions(total: number, largest: number): Generator<number[]> {
  if (total === 0) yield [];
  for (let part = Math.min(total, largest); part > 0; part--) {
    for (const rest of partitions(total - part, part)) yield [part, ...rest];
  }
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
