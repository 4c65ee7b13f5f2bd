// Reads the bits from the lowest up, and pushes each on to the low end of the result.
// 32 steps, and O(1) space.
export function reverseBits(n: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((n >>> bit) & 1);
  return reversed;
}
