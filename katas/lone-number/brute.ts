// Count how often each number appears.
export function solution(numbers: number[]): number {
  return numbers.find((number) => numbers.filter((other) => other === number).length === 1)!;
}
