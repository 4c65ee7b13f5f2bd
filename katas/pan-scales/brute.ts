// Reads each number below 3^n as a place for every weight. O(3^n n) time.
export function fewestWeights(weights: number[], load: number): number {
  let fewest = -1;
  for (let code = 0; code < 3 ** weights.length; code++) {
    const sides = weights.map((_, i) => Math.floor(code / 3 ** i) % 3 - 1);
    if (sides.reduce((total, side, i) => total + side * weights[i], 0) !== load) continue;
    const used = sides.filter(Boolean).length;
    if (fewest < 0 || used < fewest) fewest = used;
  }
  return fewest;
}
