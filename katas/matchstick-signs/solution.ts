// A number below the limit leaves the limit's digits at some place, and is free after it. The free
// endings are counted by length, sticks and remainder. O(digits · sticks · divisor) time and space.
const STICKS = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6];

interface Prefix {
  /** The digits and sticks that are still to be placed. */
  digits: number;
  sticks: number;
  remainder: number;
}

export function countSigns(low: string, high: string, sticks: number, divisor: number): string {
  const append = (prefix: Prefix, digit: number): Prefix => ({
    digits: prefix.digits - 1,
    sticks: prefix.sticks - STICKS[digit],
    remainder: (prefix.remainder * 10 + digit) % divisor,
  });
  const known = new Map<number, bigint>();
  const endings = (prefix: Prefix): bigint => {
    if (prefix.sticks < 0) return 0n;
    if (prefix.digits === 0) return BigInt(prefix.sticks === 0 && prefix.remainder === 0);
    const key = (prefix.digits * sticks + prefix.sticks) * divisor + prefix.remainder;
    if (!known.has(key)) known.set(key, withNextDigit(prefix, [0, 10]));
    return known.get(key)!;
  };
  const withNextDigit = (prefix: Prefix, [from, below]: number[]): bigint => {
    let count = 0n;
    for (let digit = from; digit < below; digit++) count += endings(append(prefix, digit));
    return count;
  };
  const countBelow = (limit: string): bigint => {
    let count = 0n;
    let tight = { digits: limit.length, sticks, remainder: 0 };
    for (let digits = 1; digits < limit.length; digits++) {
      count += withNextDigit({ ...tight, digits }, [1, 10]);
    }
    [...limit].map(Number).forEach((digit, place) => {
      count += withNextDigit(tight, [place === 0 ? 1 : 0, digit]);
      tight = append(tight, digit);
    });
    return count;
  };
  return String(countBelow(String(BigInt(high) + 1n)) - countBelow(low));
}
