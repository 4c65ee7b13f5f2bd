// WA: The search for the largest number starts from 0, but all of them may be negative.
export function largestGap(numbers: number[]): number {
  return Math.max(0, ...numbers) - Math.min(...numbers);
}
