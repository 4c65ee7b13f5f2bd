// Lays out every multiple in the range. O((high − low) / divisor) time.
export function countSigns(low: string, high: string, sticks: number, divisor: number): string {
  const step = BigInt(divisor);
  let count = 0;
  for (let sign = BigInt(high) / step * step; sign >= BigInt(low); sign -= step) {
    const used = [...String(sign)].reduce(
      (total, digit) => total + Number("6255456376"[Number(digit)]),
      0,
    );
    if (used === sticks) count++;
  }
  return String(count);
}
