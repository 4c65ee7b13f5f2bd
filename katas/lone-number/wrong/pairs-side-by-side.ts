// WA: Only neighbours are compared, but the two numbers of a pair can be anywhere in the list.
export function solution(numbers: number[]): number {
  for (let at = 0; at + 1 < numbers.length; at += 2) {
    if (numbers[at] !== numbers[at + 1]) return numbers[at];
  }
  return numbers[numbers.length - 1];
}
