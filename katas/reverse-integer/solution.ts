const LARGEST_TENTH = 214_748_364;

// Moves the digits over one at a time, and checks for room before each.
// O(log |x|) time, O(1) space.
export function reverse(x: number): number {
  let reversed = 0;
  for (let rest = x; rest !== 0; rest = Math.trunc(rest / 10)) {
    // At the limit itself, the digit to come is the first of ten: 1 or 2, which fits.
    if (Math.abs(reversed) > LARGEST_TENTH) return 0;
    reversed = reversed * 10 + rest % 10;
  }
  return reversed;
}
