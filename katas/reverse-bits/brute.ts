// Reverses the number's digits as a string.
export function reverseBits(n: number): number {
  return parseInt([...n.toString(2).padStart(32, "0")].reverse().join(""), 2);
}
