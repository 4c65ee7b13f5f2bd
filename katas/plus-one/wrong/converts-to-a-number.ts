// WA: The digits are turned into an ordinary number, which cannot hold so many exactly.
export function plusOne(digits: number[]): number[] {
  return [...BigInt(Number(digits.join("")) + 1).toString()].map(Number);
}
