// The largest and the smallest number are furthest apart. O(N) time.
export function largestGap(numbers: number[]): number {
  return Math.max(...numbers) - Math.min(...numbers);
}
