// WA: n & mask is compared with 1, but a set bit gives the mask itself. Compare with 0.
export function hammingWeight(n: number): number {
  let ones = 0;
  for (let bit = 0; bit < 32; bit++) if ((n & (1 << bit)) === 1) ones++;
  return ones;
}
