// WA: The first number is folded in twice, once as the starting value and once in the loop.
export function solution(numbers: number[]): number {
  let unpaired = numbers[0];
  for (const number of numbers) unpaired ^= number;
  return unpaired;
}
