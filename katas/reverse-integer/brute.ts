// Reverses the digits as a string, and checks the range afterwards.
export function reverse(x: number): number {
  const reversed = Math.sign(x) * Number([...String(Math.abs(x))].reverse().join(""));
  return -(2 ** 31) <= reversed && reversed < 2 ** 31 ? reversed : 0;
}
