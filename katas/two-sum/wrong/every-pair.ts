// TLE: Trying every pair takes N^2 steps; remember the numbers that have gone by instead.
export function solution(numbers: number[], target: number): number[] {
  for (let first = 0; first < numbers.length; first++) {
    for (let second = first + 1; second < numbers.length; second++) {
      if (numbers[first] + numbers[second] === target) return [first, second];
    }
  }
  return [];
}
