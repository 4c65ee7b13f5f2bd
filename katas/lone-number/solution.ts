// Combine all the numbers with exclusive or. Order does not matter and x ^ x = 0, so the pairs
// cancel and the lone number is left. O(N) time, O(1) extra memory.
export function solution(numbers: number[]): number {
  return numbers.reduce((unpaired, number) => unpaired ^ number, 0);
}
