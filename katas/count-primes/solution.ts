/**
 * Sieve out the primes once, and keep a running count of them, so that a walk is one subtraction.
 * Time O(h log log h + q) and memory O(h + q), where h is the highest house.
 */
export function solution(walks: number[][]): number[] {
  const lastHouse = walks.reduce((last, [, high]) => Math.max(last, high), 0);
  const primesUpTo = countPrimes(lastHouse);
  return walks.map(([low, high]) => primesUpTo[high] - primesUpTo[low - 1]);
}

/** For each number up to `last`, how many primes are no larger: the sieve of Eratosthenes. */
function countPrimes(last: number): Int32Array {
  const crossedOut = new Uint8Array(last + 1);
  const primesUpTo = new Int32Array(last + 1);
  for (let house = 2; house <= last; house++) {
    primesUpTo[house] = primesUpTo[house - 1];
    if (crossedOut[house]) continue;
    primesUpTo[house]++;
    // A smaller multiple has a smaller prime factor, which has crossed it out.
    for (let multiple = house * house; multiple <= last; multiple += house) {
      crossedOut[multiple] = 1;
    }
  }
  return primesUpTo;
}
