// TLE: Pruning removes little of the 3^n placings when the weights are alike in size.
export function fewestWeights(weights: number[], load: number): number {
  const sorted = weights.toSorted((a, b) => b - a);
  const rest = sorted.map((_, i) => sorted.slice(i).reduce((a, b) => a + b));
  let fewest = Infinity;
  const place = (next: number, missing: number, used: number): void => {
    if (missing === 0) fewest = Math.min(fewest, used);
    if (next === sorted.length || used >= fewest || Math.abs(missing) > rest[next]) return;
    place(next + 1, missing, used);
    place(next + 1, missing - sorted[next], used + 1);
    place(next + 1, missing + sorted[next], used + 1);
  };
  place(0, load, 0);
  return fewest === Infinity ? -1 : fewest;
}
