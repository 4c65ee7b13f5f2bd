// The dial j places from the end counts C(ticks − 1 + j, j) times. Each of these follows from the one
// before by a division, so the modulus's primes are kept apart as exponents. O(√m + n log m) time.
export function lastReading(dials: number[], modulus: number, ticks: number): number {
  // It splits b, since the whole product would pass 2^53.
  const times = (a: number, b: number): number =>
    (a * (b >> 15) % modulus * 32768 + a * (b & 32767)) % modulus;
  const factors = primesOf(modulus).map((prime) => ({ prime, exponent: 0 }));
  const strip = (value: number, sign: number): number => {
    for (const factor of factors) {
      for (; value % factor.prime === 0; value /= factor.prime) factor.exponent += sign;
    }
    return value;
  };
  let coprimePart = 1;
  return dials.toReversed().reduce((reading, dial, distance) => {
    coprimePart = times(coprimePart, strip(ticks - 1 + distance, 1));
    coprimePart = times(coprimePart, inverse(strip(distance, -1), modulus));
    let share = times(coprimePart, dial);
    for (const { prime, exponent } of factors) share = times(share, prime ** exponent);
    return (reading + share) % modulus;
  });
}

function primesOf(number: number): number[] {
  const primes: number[] = [];
  for (let prime = 2; prime * prime <= number; prime++) {
    if (number % prime === 0) primes.push(prime);
    while (number % prime === 0) number /= prime;
  }
  return number > 1 ? [...primes, number] : primes;
}

/** Euclid's algorithm: value · x = 1 + modulus · y, where y comes from the smaller problem. */
function inverse(value: number, modulus: number): number {
  if (value === 1) return 1;
  return (1 + modulus * (value - inverse(modulus % value, value))) / value;
}
