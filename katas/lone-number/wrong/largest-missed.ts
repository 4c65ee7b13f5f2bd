// WA: After sorting, the last number is never considered, so a lone number that is largest is missed.
export function solution(numbers: number[]): number {
  numbers.sort((a, b) => a - b);
  for (let at = 0; at + 1 < numbers.length; at += 2) {
    if (numbers[at] !== numbers[at + 1]) return numbers[at];
  }
  return -1;
}
