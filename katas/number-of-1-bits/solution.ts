// Each round clears the lowest 1 bit. O(k) time for k such bits, and O(1) space.
export function hammingWeight(n: number): number {
  let ones = 0;
  for (let rest = n; rest !== 0; rest &= rest - 1) ones++;
  return ones;
}
