// Nines at the end become zeros, and the digit before them goes up by one.
// O(n) time, and O(1) space beside the result.
export function plusOne(digits: number[]): number[] {
  for (let place = digits.length - 1; place >= 0; place--) {
    if (digits[place] < 9) {
      digits[place]++;
      return digits;
    }
    digits[place] = 0;
  }
  return [1, ...digits];
}
