// WA: The bytes are reversed, but not the bits within each byte.
export function reverseBits(n: number): number {
  return ((n << 24) | ((n & 0xff00) << 8) | ((n >>> 8) & 0xff00) | (n >>> 24)) >>> 0;
}
