// TLE: Trying every pair takes quadratic time, and makes no use of the order.
export function twoSum(numbers: number[], target: number): number[] {
  for (let first = 0; first < numbers.length; first++) {
    for (let second = first + 1; second < numbers.length; second++) {
      if (numbers[first] + numbers[second] === target) return [first + 1, second + 1];
    }
  }
  return [];
}
