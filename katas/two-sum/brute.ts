// Try every pair of positions.
export function solution(numbers: number[], target: number): number[] {
  for (let first = 0; first < numbers.length; first++) {
    for (let second = first + 1; second < numbers.length; second++) {
      if (numbers[first] + numbers[second] === target) return [first, second];
    }
  }
  throw new Error("no pair adds up to the target");
}
