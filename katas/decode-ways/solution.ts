// A reading ends in a code of one digit or of two: add up both kinds. O(n) time, O(1) space.
export function numDecodings(s: string): number {
  let waysBefore = 0;
  let ways = 1;
  let previous = 0;
  for (const character of s) {
    const digit = Number(character);
    const pair = 10 * previous + digit;
    const endingInDigit = digit !== 0 ? ways : 0;
    const endingInPair = pair >= 10 && pair <= 26 ? waysBefore : 0;
    [waysBefore, ways] = [ways, endingInDigit + endingInPair];
    previous = digit;
  }
  return ways;
}
