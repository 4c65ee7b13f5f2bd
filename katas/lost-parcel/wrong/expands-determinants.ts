// TLE: Expanding determinants by cofactors takes exponential time, where elimination takes cubic.
export function expectedTrips(chutes: number[][]): string {
  const reached = new Set([0]);
  for (const depot of reached) chutes[depot].forEach((next) => reached.add(next));
  const depots = [...reached];
  const rows = depots.map((depot) =>
    depots.map((to) =>
      (to === depot ? chutes[depot].length || 1 : 0) -
      chutes[depot].filter((next) => next === to).length
    )
  );
  const q = determinant(rows);
  if (q === 0n) return "infinite";
  const p = determinant(rows.map((row, i) => row.with(0, chutes[depots[i]].length)));
  let [common, rest] = [p, q];
  while (rest > 0n) [common, rest] = [rest, common % rest];
  return `${p / common}/${q / common}`;
}

function determinant([first, ...others]: number[][]): bigint {
  if (!first) return 1n;
  return first.reduce((total, entry, i) => {
    if (entry === 0) return total;
    const minor = determinant(others.map((row) => row.toSpliced(i, 1)));
    return total + BigInt(i % 2 ? -entry : entry) * minor;
  }, 0n);
}
