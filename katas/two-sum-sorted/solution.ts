// Two pointers close in from the ends, and each step rules out one number. O(n) time, O(1) space.
export function twoSum(numbers: number[], target: number): number[] {
  let [left, right] = [0, numbers.length - 1];
  while (left < right) {
    const sum = numbers[left] + numbers[right];
    if (sum === target) return [left + 1, right + 1];
    if (sum < target) left++;
    else right--;
  }
  return [];
}
