// Try every pair.
export function solution(numbers: number[]): number {
  return Math.max(...numbers.flatMap((first) => numbers.map((second) => first - second)));
}
