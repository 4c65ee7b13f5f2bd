// Tries every set of stalls. O(2^(rows · columns)) time.
export function bestTakings(rents: number[][], refund: number): number {
  const columns = rents[0].length;
  const stalls = rents.flat();
  const isLet = stalls.map(() => 0);
  const best = (stall: number): number => {
    if (stall === stalls.length) return 0;
    const neighbours = (isLet[stall - columns] ?? 0) + (stall % columns ? isLet[stall - 1] : 0);
    isLet[stall] = 1;
    const ifLet = stalls[stall] - neighbours * refund + best(stall + 1);
    isLet[stall] = 0;
    return Math.max(ifLet, best(stall + 1));
  };
  return best(0);
}
