// WA: These are positions in the sorted list, not in the list as it was given.
export function solution(numbers: number[], target: number): number[] {
  numbers.sort((a, b) => a - b);
  let low = 0;
  let high = numbers.length - 1;
  while (numbers[low] + numbers[high] !== target) {
    if (numbers[low] + numbers[high] < target) low++;
    else high--;
  }
  return [low, high];
}
