// TLE: Doubling the number of ticks takes quadratic time in the number of dials.
export function lastReading(dials: number[], modulus: number, ticks: number): number {
  const apply = (weights: number[], shown: number[]): number[] =>
    shown.map((_, i) => {
      let total = 0;
      for (let j = 0; j <= i; j++) {
        const [a, b] = [weights[j], shown[i - j]];
        total = (total + a * (b >> 15) % modulus * 32768 + a * (b & 32767)) % modulus;
      }
      return total;
    });
  for (let weights = dials.map(() => 1); ticks > 0; ticks >>= 1) {
    if (ticks & 1) dials = apply(weights, dials);
    weights = apply(weights, weights);
  }
  return dials.at(-1)!;
}
