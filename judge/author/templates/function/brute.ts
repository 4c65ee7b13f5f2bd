// Try every pair.
export function largestGap(numbers: number[]): number {
  return Math.max(...numbers.flatMap((first) => numbers.map((second) => first - second)));
}
