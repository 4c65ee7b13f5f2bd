// XOR adds without carrying, and AND finds the carries, which are added in the same way.
// At most 32 rounds, and O(1) space.
export function getSum(a: number, b: number): number {
  let sum = a;
  let carries = b;
  while (carries !== 0) {
    const bothSet = sum & carries;
    sum ^= carries;
    carries = bothSet << 1;
  }
  return sum;
}
