// WA: The highest bit is never looked at. Numbers here have up to 31 binary digits.
export function hammingWeight(n: number): number {
  let ones = 0;
  for (let bit = 0; bit < 30; bit++) ones += (n >> bit) & 1;
  return ones;
}
