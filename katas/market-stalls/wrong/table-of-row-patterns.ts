// TLE: A table over the patterns of a row doubles with every column.
export function bestTakings(rents: number[][], refund: number): number {
  const best = new Int32Array(2 ** rents[0].length).fill(-1e9);
  best[0] = 0;
  for (const row of rents) {
    row.forEach((rent, column) => {
      const bit = 1 << column;
      for (let pattern = 0; pattern < best.length; pattern++) {
        if (pattern & bit) continue;
        const [belowEmpty, belowLet] = [best[pattern], best[pattern | bit]];
        const gain = pattern & bit >> 1 ? rent - refund : rent;
        best[pattern] = Math.max(belowEmpty, belowLet);
        best[pattern | bit] = gain + Math.max(belowEmpty, belowLet - refund);
      }
    });
  }
  return best.reduce((a, b) => Math.max(a, b));
}
