// Each depot that the parcel can reach gives a linear equation for its expected trips. Bareiss's
// elimination solves them in integers. O(n³) operations and O(n²) space.
export function expectedTrips(chutes: number[][]): string {
  const reached = new Set([0]);
  for (const depot of reached) chutes[depot].forEach((next) => reached.add(next));
  const depots = [...reached];
  // A row holds its constant, and then a coefficient for each depot.
  const rows = depots.map((depot) => {
    const exits = chutes[depot];
    const own = Math.max(exits.length, 1);
    const coefficients = depots.map((other) =>
      (other === depot ? own : 0) - exits.filter((next) => next === other).length
    );
    return [exits.length, ...coefficients].map(BigInt);
  });
  let previous = 1n;
  while (true) {
    const last = rows.pop()!;
    const pivot = last.pop()!;
    if (pivot === 0n) return "infinite";
    if (rows.length === 0) {
      const common = gcd(last[0], pivot);
      return `${last[0] / common}/${pivot / common}`;
    }
    for (const row of rows) {
      const share = row.pop()!;
      row.forEach((entry, i) => row[i] = (entry * pivot - share * last[i]) / previous);
    }
    previous = pivot;
  }
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}
