// A number has the 1 bits of its half, plus its own lowest bit.
// O(n) time, and only the result's space.
export function countBits(n: number): number[] {
  const ones = [0];
  for (let number = 1; number <= n; number++) ones.push(ones[number >> 1] + (number & 1));
  return ones;
}
